<!--
  answer(T,Q) is what the user has told task T, with its doubts. slot(Q) and fact(Q) show the answers of the task in
  focus. Where one rule tells an answer and another clears it, the answer stands.
-->
<domain namespace="probdial">
  <!-- Q rests on an answer that this turn changes. -->
  <define head="undermined({T},{Q})">
    <holds value="restsOn({T},{Q},{P})"/>
    <or>
      <if var="meaning^t" relation="contains" value="reopen({P})"/>
      <and>
        <if var="belief" relation="contains" value="{P}({Old})"/>
        <if var="meaning^t" relation="contains" value="deny({P},{Old})"/>
      </and>
      <and>
        <if var="meaning^t" relation="contains" value="tell({P},{New})"/>
        <or><if var="belief" relation="contains" value="{P}({Old})"/><holds value="presupposes({T},{Q},{P},{Old})"/></or>
        <if var="Old" relation="!=" value="{New}"/>
      </and>
    </or>
  </define>

  <define head="withdrawn({T},{Q})">
    <if var="current" value="{T}"/>
    <if var="addressed" value="{T}"/>
    <or>
      <if var="meaning^t" relation="contains" value="reopen({Q})"/>
      <and>
        <if var="meaning^t" relation="contains" value="deny({Q},{V})"/>
        <if var="answer({T},{Q})" value="({V}|[{V}])"/>
      </and>
      <holds value="undermined({T},{Q})"/>
      <!-- Pooled answers replace the old one, also with the chance that none of them is right. -->
      <if var="meaning^t" relation="contains" value="unusable({Q},unclear)"/>
      <!-- A task that is done begins afresh. -->
      <and><if var="completed" value="{belief}"/><if var="meaning^t" relation="contains" value="start({T})"/></and>
    </or>
  </define>
  <define head="withdrawn({T},*)">
    <if var="current" relation="!=" value="{T}"/>
    <if var="waiting" relation="!contains" value="{T}"/>
    <if var="finished" relation="!contains" value="{T}"/>
    <if var="prompt" relation="!contains" value="offeredTask({T})"/>
  </define>

  <model id="answers" trigger="meaning^t" keep="true">
    <rule id="take">
      <condition>
        <if var="addressed" value="{T}"/>
        <if var="meaning^t" relation="contains" value="tell({Q},{V})"/>
      </condition>
      <effect><set var="answer({T},{Q})" value="{V}"/></effect>
    </rule>

    <rule id="drop" each="answer({T},{Q})">
      <condition><first><holds value="withdrawn({T},{Q})"/></first></condition>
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
