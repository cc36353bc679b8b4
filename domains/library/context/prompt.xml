<!--
  `move` is the system's last act, and `prompt` what it puts before the user: its stage, the questions that it asks, and
  the values that it shows or offers. The understander reads the next utterance against it.
-->
<domain namespace="probdial">
  <initialstate><variable id="prompt"><value>[stage(opening)]</value></variable></initialstate>

  <model id="system-moves" trigger="a_m">
    <!-- Saying it again, or waiting, leaves the user with the same prompt. -->
    <rule id="move">
      <condition>
        <likeliest var="Act" of="a_m"/>
        <if var="Act" relation="!=" value="(Repeat()|Wait())"/>
        <collect var="Unanswered" value="asked({Q})">
          <if var="replied" value="None"/>
          <if var="move" value="Ask(*)"/>
          <if var="prompt" relation="contains" value="asked({Q})"/>
        </collect>
      </condition>
      <effect>
        <set var="move" value="{Act}"/>
        <set var="voiced" value="[{voiced^t}, {Unanswered}]"/>
        <clear var="replied"/>
      </effect>
    </rule>
  </model>

  <define head="puts(Ask(correct({Answers})),{Items})">
    <collect var="Shown" value="shown({Q},{V})"><if var="Answers" relation="contains" value="{Q}({V})"/></collect>
    <let var="Items" value="[stage(read-back), {Shown}]"/>
  </define>
  <define head="puts(Ask(change(*)),{Items})"><holds value="puts-all({Items})"/></define>
  <define head="puts(Ask({Issue}),{Items})"><holds value="bindingProposal({Issue})"/><holds value="puts-all({Items})"/></define>
  <define head="puts(Ask((which|either)({Q},{Values})),{Items})">
    <collect var="Offered" value="offered({Q},{V})"><if var="V" relation="in" value="{Values}"/></collect>
    <first>
      <and>
        <if var="Values" relation="length" value="1"/>
        <let var="Items" value="[stage(check), shown({Q},firstOf({Values})), {Offered}]"/>
      </and>
      <let var="Items" value="[stage(question), asked({Q}), {Offered}]"/>
    </first>
  </define>
  <define head="puts(Ask(wants({Tasks})),{Items})">
    <collect var="Offered" value="offeredTask({T})"><if var="T" relation="in" value="{Tasks}"/></collect>
    <let var="Items" value="[stage(proposal), {Offered}]"/>
  </define>
  <define head="puts(Ask(task(*)),{Items})"><let var="Items" value="[stage(opening)]"/></define>
  <define head="puts(Ask({Issue}),{Items})">
    <collect var="Asked" value="asked({Q})">
      <if var="Part" relation="in" value="[{Issue}, arguments({Issue})]"/>
      <holds value="raises({current},{Part},{Q})"/>
    </collect>
    <if var="Asked" relation="!=" value="[]"/>
    <let var="Items" value="[stage(question), {Asked}]"/>
  </define>
  <define head="puts(Ask({Sort}({I},{V})),{Items})">
    <holds value="owner({current},{I},{Sort},{Q})"/>
    <let var="Items" value="[stage(check), shown({Q},{V})]"/>
  </define>
  <define head="puts(Ask(*),{Items})"><let var="Items" value="[stage(proposal)]"/></define>
  <define head="puts((Complete()|Cancel()|Idle()|Bye()),{Items})"><let var="Items" value="[stage(done)]"/></define>
  <define head="puts(*,{Items})"><let var="Items" value="[stage(statement)]"/></define>

  <define head="puts-all({Items})">
    <collect var="Shown" value="shown({Q},{V})"><if var="belief" relation="contains" value="{Q}({V})"/></collect>
    <let var="Items" value="[stage(read-back), {Shown}]"/>
  </define>

  <model id="prompt" trigger="move">
    <!-- What a recorded turn was read to do comes first. -->
    <rule id="prompt">
      <case>
        <condition><if var="voiced" relation="contains" value="stage(*)"/></condition>
        <effect><set var="prompt" value="{voiced}"/></effect>
      </case>
      <case>
        <condition><first><holds value="puts({move},{Items})"/></first></condition>
        <effect><set var="prompt" value="[{Items}, {voiced}]"/></effect>
      </case>
    </rule>
  </model>
</domain>
