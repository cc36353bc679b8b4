<!-- Following the user saves the turn that they would spend insisting. So it wins if they more likely want it than not. -->
<domain namespace="probdial">
  <!-- The turn gave no answer, and took none back. -->
  <define head="changesNothing()"><if var="intent" relation="!contains" value="(tell|deny|reopen|start)(...)"/></define>

  <define head="missed()">
    <first>
      <if var="intent" value="([]|[silence])"/>
      <and>
        <if var="intent" relation="contains" value="guess"/>
        <none><if var="intent" relation="contains" value="doubt"/><holds value="readBack()"/></none>
      </and>
      <and><if var="intent" relation="contains" value="unusable({Q},unclear)"/><holds value="exhausted({Q})"/><none><holds value="record({current},*)"/></none></and>
      <and><if var="intent" relation="contains" value="other"/><holds value="changesNothing()"/></and>
    </first>
  </define>

  <define head="calledFor(Handover())"><if var="intent" relation="contains" value="request(handover)"/><holds value="handover(*)"/></define>
  <define head="calledFor(Handover())">
    <holds value="missed()"/>
    <holds value="handover(after({Most}))"/>
    <let var="Count" value="{misses}+1"/>
    <none><if var="Count" relation="&lt;" value="{Most}"/></none>
  </define>
  <define head="calledFor(Cancel())"><if var="intent" relation="contains" value="request(cancel)"/><holds value="underWay()"/></define>
  <define head="calledFor(Restart())"><if var="intent" relation="contains" value="request(restart)"/><if var="current" relation="!=" value="None"/></define>
  <define head="calledFor(Ask(either({Q},{Values})))">
    <if var="intent" relation="contains" value="either({Q},{Values})"/>
    <if var="addressed" value="{current}"/>
  </define>
  <define head="calledFor(Ask({Issue}))">
    <if var="intent" relation="contains" value="unusable({Q},{Problem})"/>
    <if var="Problem" relation="!=" value="unclear"/>
    <none><holds value="exhausted({Q})"/></none>
    <if var="addressed" value="{current}"/>
    <holds value="issue({current},{Q},{Issue})"/>
  </define>
  <define head="calledFor({Act})"><holds value="changesNothing()"/><holds value="reply({Act})"/></define>

  <define head="underWay()"><if var="current" relation="!=" value="None"/><if var="next" relation="!=" value="Idle()"/></define>

  <define head="reply(Repeat())"><if var="intent" relation="contains" value="(request(repeat)|act(Ask(said(*))))"/></define>
  <define head="reply(Wait())"><if var="intent" relation="contains" value="request(pause)"/></define>
  <define head="reply(Ask(change(X1)))">
    <if var="move" value="Ask(correct(*))"/>
    <if var="intent" relation="contains" value="no"/>
    <if var="belief" relation="!=" value="[]"/>
  </define>
  <define head="reply(Cancel())"><if var="move" value="Ask(correct([]))"/><if var="intent" relation="contains" value="no"/></define>
  <!-- "Yes, that is all" still wants the booking. -->
  <define head="reply(Bye())">
    <if var="intent" relation="contains" value="request(bye)"/>
    <none><holds value="readBack()"/><if var="intent" relation="contains" value="yes"/></none>
  </define>
  <!-- After "Is there anything else?" -->
  <define head="reply(Bye())">
    <if var="prompt" relation="contains" value="stage(done)"/>
    <if var="intent" relation="contains" value="(no|request(thanks))"/>
    <if var="intent" relation="!contains" value="(yes|other)"/>
  </define>
  <define head="reply(Ask(task(X1)))">
    <if var="prompt" relation="contains" value="stage(done)"/>
    <if var="intent" relation="contains" value="yes"/>
    <none><holds value="sole(*)"/></none>
  </define>

  <model id="requests" trigger="ready^t">
    <rule id="follow">
      <condition><first><holds value="calledFor({Act})"/></first></condition>
      <effect util="2*{turn_cost}"><set var="a_m" value="{Act}"/></effect>
    </rule>

    <!-- These two drop answers, so they are checked like a doubtful value. -->
    <rule id="check-request">
      <condition>
        <holds value="intends(request({What}))"/>
        <if var="What" value="(cancel|restart)"/>
        <holds value="underWay()"/>
        <if var="belief" relation="!=" value="[]"/>
        <if var="intent" relation="!contains" value="request({What})"/>
      </condition>
      <effect util="{value_cost}"><set var="a_m" value="Ask(mean({What}))"/></effect>
    </rule>
  </model>

  <model id="silence" trigger="silence^t">
    <rule id="silence">
      <condition><if var="over" value="None"/><if var="next" relation="!=" value="Idle()"/></condition>
      <effect><set var="intent" value="[silence]"/><set var="replied" value="true"/><set var="ready^t" value="true"/></effect>
    </rule>
  </model>
</domain>
