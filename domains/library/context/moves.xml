<!--
  The understander gives `reading`, a set of moves such as answer(day,2027-03-05), yes or start(booking). An author's
  rules put their own in `parse`, and those prevail. Together they are `moves`.
-->
<domain namespace="probdial">
  <model id="user-speaks" trigger="user^t">
    <rule id="new-turn">
      <effect>
        <add var="parse" value="[]"/>
        <set var="replied" value="true"/>
        <set var="parsed^t" value="true"/>
      </effect>
    </rule>
  </model>

  <define head="overruled({Move})">
    <if var="Move" value="(answer|refuse|ask)({Q},{V})"/>
    <if var="parse" relation="contains" value="(ignore({V})|answer(*,{V})|answer({Q},*))"/>
  </define>
  <define head="overruled({Move})">
    <if var="Move" value="(other|either(...)|unusable(...))"/>
    <if var="parse" relation="contains" value="(answer(...)|act(*))"/>
  </define>
  <!-- If an author's rule knows the act, "Does it stop?" cancels nothing, and "a later one" is not at one o'clock. -->
  <define head="overruled({Move})">
    <if var="parse" relation="contains" value="act(*)"/>
    <or>
      <if var="Move" value="(doubt|(request|ask|change)(...))"/>
      <and><if var="Move" value="(answer|refuse)(...)"/><if var="cues" relation="!contains" value="mention(*)"/></and>
    </or>
  </define>
  <!-- "Probably" is no yes. -->
  <define head="overruled({Move})">
    <if var="Move" value="(yes|no|answer(*,(yes|no)))"/>
    <if var="cues" relation="contains" value="modal((probably|possibly|unlikely))"/>
  </define>
  <!-- A fragment that asks gives no answer, and no yes. -->
  <define head="overruled({Move})">
    <if var="Move" value="(yes|doubt|other|(answer|unusable)(...)|request((pause|greet|thanks|skip)))"/>
    <holds value="asksBack()"/>
  </define>

  <define head="overruled(answer({Q},*))"><holds value="shifts({Q})"/></define>

  <!-- "A day longer" is no length by itself. -->
  <define head="shifts({Q})">
    <if var="cues" relation="contains" value="(further|fewer)"/>
    <holds value="kind({current},{Q},duration)"/>
    <if var="belief" relation="contains" value="{Q}(*)"/>
  </define>
  <!-- Nor can "five fewer" be taken from three. -->
  <define head="shifts({Q})">
    <if var="cues" relation="contains" value="fewer"/>
    <if var="reading" relation="contains" value="answer({Q},{Said})"/>
    <holds value="kind({current},{Q},(number|money))"/>
    <if var="belief" relation="contains" value="{Q}({Old})"/>
    <none><if var="Said" relation="&lt;" value="{Old}"/></none>
  </define>

  <define head="asksBack()"><if var="nsu_u" value="(CE|Sluice|CheckQu)"/></define>

  <define head="read({Move})">
    <if var="reading" relation="contains" value="{Move}"/>
    <none><holds value="overruled({Move})"/></none>
  </define>
  <define head="read(ask({Q},{V}))"><if var="reading" relation="contains" value="answer({Q},{V})"/><holds value="asksBack()"/></define>
  <define head="read(unusable({Q},vague))"><holds value="shifts({Q})"/><if var="reading" relation="contains" value="answer({Q},*)"/></define>

  <model id="moves" trigger="parsed^t">
    <rule id="moves">
      <case>
        <condition><if var="over" value="handover"/></condition>
        <effect><set var="moves" value="[]"/></effect>
      </case>
      <case>
        <condition>
          <collect var="Read" value="{Move}"><holds value="read({Move})"/></collect>
        </condition>
        <effect><set var="moves" value="[{Read}, {parse}]"/></effect>
      </case>
    </rule>
  </model>
</domain>
