<!--
  Each rule that resolves `moves` adds to meaning^t: act(…) and fec(…) for the dialogue context, and tell(…), deny(…)
  or reopen(…) for a task's answers. A turn with several acts has a set of them in a_u, and one with none has None.
-->
<domain namespace="probdial">
  <model id="as-said" trigger="moves">
    <rule id="as-said">
      <effect><add var="meaning^t" value="{moves}"/></effect>
    </rule>

    <rule id="request">
      <case>
        <condition><if var="moves" relation="contains" value="request({What})"/></condition>
        <effect><add var="meaning^t" value="act(Request({What}))"/></effect>
      </case>
    </rule>
  </model>

  <!-- The thesis has names of its own for these. -->
  <declare>[named(Request(repeat),Ask(said(X1))), named(Request(bye),Bye()), named(Request(thanks),Thank())]</declare>
  <declare>named(Request(greet),Greet())</declare>

  <!-- Beside another act, courtesy is no act of its own. Nor is the "Why?" that a sluice has resolved. -->
  <define head="performs({Act})">
    <if var="meaning^t" relation="contains" value="act({Said})"/>
    <first>
      <holds value="named({Said},{Act})"/>
      <let var="Act" value="{Said}"/>
    </first>
    <none>
      <if var="Act" value="(Thank()|Greet()|Request(why))"/>
      <if var="meaning^t" relation="contains" value="act((Assert|Accept|Ask)(...))"/>
    </none>
  </define>

  <model id="acts" trigger="meaning^t">
    <rule id="user-act">
      <condition>
        <collect var="Acts" value="{Act}"><holds value="performs({Act})"/></collect>
        <collect var="Fec" value="{F}"><if var="meaning^t" relation="contains" value="fec({F})"/></collect>
      </condition>
      <effect>
        <clear var="a_u"/>
        <set var="a_u" value="oneOrAll({Acts})"/>
        <set var="new-fec" value="{Fec}"/>
        <set var="intent" value="{meaning^t}"/>
        <set var="grounded^t" value="true"/>
      </effect>
    </rule>
  </model>
</domain>
