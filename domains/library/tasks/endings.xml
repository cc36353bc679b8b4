<!--
  How a task ends. On Complete() the module probdial:backend does what there is to do, and only its outcome^t says
  that the task is done. Then the system goes back to the task that was waiting, in the same turn.
-->
<domain namespace="probdial">
  <model id="end" trigger="a_m" keep="true">
    <!-- The answers are then what was agreed to, whatever doubt there was on the way. -->
    <rule id="commit">
      <condition>
        <if var="a_m" value="Complete()"/>
        <if var="current" value="{T}"/>
        <none><holds value="record({T},*)"/></none>
        <holds value="kind({T},{Q},*)"/>
        <optional><if var="belief" relation="contains" value="{Q}({V})"/></optional>
      </condition>
      <effect><clear var="answer({T},{Q})"/><set var="answer({T},{Q})" value="{V}"/></effect>
    </rule>

    <rule id="end">
      <case>
        <condition><if var="a_m" value="Complete()"/></condition>
        <effect><set var="task" value="{current}"/><set var="refocused^t" value="true"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Cancel()"/></condition>
        <effect><set var="outcome^t" value="cancelled"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Restart()"/></condition>
        <effect><set var="outcome^t" value="restarted"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Handover()"/></condition>
        <effect><set var="over" value="handover"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Bye()"/></condition>
        <effect><set var="over" value="goodbye"/></effect>
      </case>
      <case>
        <condition><if var="over" value="goodbye"/></condition>
        <effect><clear var="over"/></effect>
      </case>
    </rule>
  </model>

  <!-- What waits for a task that was given up cannot be done either. -->
  <define head="resumable({Tasks})">
    <collect var="Tasks" value="{T}">
      <if var="waiting" relation="contains" value="{T}"/>
      <holds value="task({T})"/>
      <none><if var="outcome^t" value="(cancelled|failed(*))"/><holds value="prerequisite({T},{current})"/></none>
    </collect>
  </define>

  <!-- After a failure that gives no reason, the answers stay, and the user can agree to another try. -->
  <define head="resumes({T})"><if var="outcome^t" value="(restarted|failed())"/><if var="current" value="{T}"/></define>
  <define head="resumes({T})"><holds value="resumable({Tasks})"/><let var="T" value="lastOf({Tasks})"/></define>

  <model id="outcome" trigger="outcome^t" keep="true">
    <rule id="forget-marks">
      <condition>
        <if var="outcome^t" relation="!=" value="failed()"/>
        <collect var="Others" value="{Mark}">
          <if var="marks" relation="contains" value="{Mark}"/>
          <if var="Mark" relation="!=" value="(refused|skipped)({current},...)"/>
        </collect>
      </condition>
      <effect><set var="marks" value="{Others}"/><clear var="earlier"/><clear var="latest"/><clear var="attempts"/></effect>
    </rule>

    <rule id="forget-facts" each="fact({Key})">
      <condition><if var="outcome^t" value="(cancelled|restarted)"/></condition>
      <effect><clear var="fact({Key})"/></effect>
    </rule>

    <rule id="forget-answers" each="answer({T},{Q})">
      <condition><if var="outcome^t" value="(cancelled|restarted|failed(*))"/><if var="current" value="{T}"/></condition>
      <effect><clear var="answer({T},{Q})"/></effect>
    </rule>

    <rule id="finished">
      <condition><if var="outcome^t" value="done(*)"/><holds value="needed({current})"/></condition>
      <effect><set var="finished" value="[{finished}, {current}]"/></effect>
    </rule>

    <!-- How often each task was done. A service reports its completions by it. -->
    <rule id="tally">
      <case>
        <condition><if var="outcome^t" value="done(*)"/><if var="current" value="{T}"/><if var="tally({T})" value="{Count}"/></condition>
        <effect><set var="tally({T})" value="{Count}+1"/></effect>
      </case>
      <case>
        <condition><if var="outcome^t" value="done(*)"/><if var="current" value="{T}"/></condition>
        <effect><set var="tally({T})" value="1"/></effect>
      </case>
    </rule>

    <rule id="go-on">
      <case>
        <condition><first><holds value="resumes({T})"/></first><holds value="resumable({Tasks})"/><holds value="known({Answers})"/></condition>
        <effect>
          <set var="preface" value="[{preface}, say({outcome^t},{current},{Answers})]"/>
          <set var="task" value="{T}"/><set var="current" value="{T}"/><set var="waiting" value="{Tasks}-{T}"/>
          <clear var="completed"/><set var="prompt" value="[stage(done)]"/>
          <set var="intent" value="[again]"/><set var="grounded^t" value="true"/>
        </effect>
      </case>
      <case>
        <condition><if var="outcome^t" value="done(*)"/><holds value="known({Answers})"/></condition>
        <effect><set var="completed" value="{belief}"/><set var="ended^t" value="say({outcome^t},{current},{Answers})"/></effect>
      </case>
      <case>
        <condition><optional><holds value="sole({T})"/></optional><holds value="known({Answers})"/></condition>
        <effect>
          <clear var="task"/><set var="task" value="{T}"/><clear var="current"/><set var="current" value="{T}"/>
          <set var="waiting" value="[]"/><clear var="completed"/><set var="belief" value="[]"/>
          <set var="refocused^t" value="true"/><set var="ended^t" value="say({outcome^t},{current},{Answers})"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
