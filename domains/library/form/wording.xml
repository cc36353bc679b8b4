<!-- The system's words: the task's own, a <wording>, or the language's. An author's rule that sets u_m prevails. -->
<domain namespace="probdial">
  <model id="wording" trigger="a_m">
    <rule id="say" priority="2">
      <case>
        <condition><if var="a_m" value="Repeat()"/></condition>
        <effect><set var="u_m" value="{line}"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Wait()"/></condition>
        <effect><set var="u_m" value="say(Wait())"/></effect>
      </case>
      <case>
        <condition>
          <holds value="known({Answers})"/>
          <let var="Act" value="say({a_m},{current},{Answers})"/>
          <collect var="Fec" value="{details}"><if var="a_m" value="Ask({proposal})"/></collect>
          <optional>
            <if var="a_m" value="(Ask(*)|Idle())"/>
            <!-- A guess at what the user wants needs no apology. -->
            <if var="a_m" relation="!=" value="Ask(wants(*))"/>
            <!-- The yes was clear enough, if a proposal follows it. -->
            <none><if var="aside" value="not-yet"/><if var="a_m" relation="!=" value="{next}"/></none>
            <!-- A check of the new value says it back already. -->
            <none>
              <if var="aside" value="changed({Q})"/>
              <if var="a_m" value="Ask({Issue})"/>
              <if var="belief" relation="contains" value="{Q}({V})"/>
              <holds value="valued({current},{Q},{V},{Issue})"/>
            </none>
            <let var="Aside" value="say({aside},{current},{Answers})"/>
          </optional>
        </condition>
        <effect>
          <set var="u_m" value="say([{preface}, {Aside}, {Act}])"/>
          <set var="line" value="say([{preface}, {Act}])"/>
          <set var="new-fec" value="{Fec}"/>
          <clear var="preface"/>
        </effect>
      </case>
    </rule>
  </model>

  <model id="ending" trigger="ended^t">
    <rule id="say-ending" priority="2">
      <condition>
        <optional><none><holds value="sole(*)"/></none><let var="More" value="say(anything-else)"/></optional>
        <let var="Words" value="say([{preface}, {ended^t}, {More}])"/>
      </condition>
      <effect><set var="u_m" value="{Words}"/><set var="line" value="{Words}"/><clear var="preface"/></effect>
    </rule>
  </model>
</domain>
