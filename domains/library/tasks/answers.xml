<!--
  answer(T,Q) is what the user has told task T, with its doubts. slot(Q) and fact(Q) show the answers of the task in
  focus. Where one rule tells an answer and another clears it, the answer stands.
-->
<domain namespace="probdial">
  <!-- This turn changes the answer to P, on which Q rests. -->
  <define head="undermined({T},{Q})">
    <if var="meaning^t" relation="contains" value="reopen({P})"/>
    <holds value="supports({T},{P},{Q})"/>
  </define>
  <define head="undermined({T},{Q})">
    <if var="meaning^t" relation="contains" value="deny({P},{Old})"/>
    <holds value="supports({T},{P},{Q})"/>
    <if var="belief" relation="contains" value="{P}({Old})"/>
  </define>
  <define head="undermined({T},{Q})">
    <if var="meaning^t" relation="contains" value="tell({P},{New})"/>
    <holds value="supports({T},{P},{Q})"/>
    <or><if var="belief" relation="contains" value="{P}({Old})"/><holds value="presupposes({T},{Q},{P},{Old})"/></or>
    <if var="Old" relation="!=" value="{New}"/>
  </define>

  <!-- The task was left for good, or is done and begins afresh. -->
  <define head="lapsed({T})">
    <if var="current" relation="!=" value="{T}"/>
    <if var="waiting" relation="!contains" value="{T}"/>
    <if var="finished" relation="!contains" value="{T}"/>
    <if var="prompt" relation="!contains" value="offeredTask({T})"/>
  </define>
  <define head="lapsed({T})">
    <if var="completed" relation="!=" value="None"/>
    <if var="completed" value="{belief}"/>
    <if var="current" value="{T}"/>
    <if var="meaning^t" relation="contains" value="start({T})"/>
  </define>

  <model id="answers" trigger="meaning^t" keep="true">
    <rule id="take">
      <condition>
        <if var="addressed" value="{T}"/>
        <if var="meaning^t" relation="contains" value="tell({Q},{V})"/>
      </condition>
      <effect><set var="answer({T},{Q})" value="{V}"/></effect>
    </rule>

    <rule id="withdraw">
      <condition>
        <if var="current" value="{T}"/>
        <if var="addressed" value="{T}"/>
        <or>
          <if var="meaning^t" relation="contains" value="reopen({Q})"/>
          <and>
            <if var="meaning^t" relation="contains" value="deny({Q},{V})"/>
            <if var="answer({T},{Q})" value="({V}|[{V}])"/>
          </and>
          <holds value="undermined({T},{Q})"/>
        </or>
      </condition>
      <effect><clear var="answer({T},{Q})"/></effect>
    </rule>

    <rule id="lapse" each="answer({T},{Q})">
      <condition><first><holds value="lapsed({T})"/></first></condition>
      <effect><clear var="answer({T},{Q})"/></effect>
    </rule>
  </model>

  <!-- A task sees its own answers, and those of the tasks that it needs. -->
  <define head="visible({T})">
    <if var="task" value="{Focus}"/>
    <or><if var="T" value="{Focus}"/><holds value="prerequisite({Focus},{T})"/></or>
  </define>

  <model id="slots" trigger="grounded^t, refocused^t">
    <rule id="slot" each="answer({T},{Q})">
      <condition>
        <holds value="visible({T})"/>
        <if var="answer({T},{Q})" value="{V}"/>
        <holds value="answering({T},{Q},{V},{P})"/>
        <collect var="Own" value="{P}"><none><holds value="part({T},{Q},*)"/></none></collect>
        <collect var="Fec" value="{F}"><holds value="fec({T},{Q},{V},{F})"/></collect>
      </condition>
      <effect><set var="slot({Q})" value="{V}"/><set var="fact({Q})" value="[{Own}, {Fec}]"/></effect>
    </rule>

    <rule id="no-slot" each="slot({Q})">
      <effect><clear var="slot({Q})"/><clear var="fact({Q})"/></effect>
    </rule>
  </model>

  <model id="denials" trigger="marks">
    <rule id="denials">
      <condition>
        <collect var="Denied" value="negate({F})">
          <if var="marks" relation="contains" value="refused({current},{Q},{V})"/>
          <holds value="valued({current},{Q},{V},{F})"/>
        </collect>
      </condition>
      <effect><clear var="fact(denials())"/><set var="fact(denials())" value="oneOrAll({Denied})"/></effect>
    </rule>
  </model>
</domain>
