<!--
  `next` is the act that takes the current task on, if the user has asked for nothing else. A policy then decides, on
  ready^t. `options` has what a backend allows, as options(Q,[…]), and what it offers in place of a refused answer.
-->
<domain namespace="probdial">
  <define head="applies({T},{Q})">
    <none>
      <holds value="premise({T},{Q},{P},{Needed})"/>
      <none><if var="belief" relation="contains" value="{P}({V})"/><if var="Needed" value="({V}|answered())"/></none>
    </none>
  </define>

  <!-- A bound, or "any", does not say which of a backend's options it is to be. -->
  <define head="open({T},{Q})">
    <holds value="question({T},{Q})"/>
    <none>
      <if var="belief" relation="contains" value="{Q}({V})"/>
      <or><if var="options" relation="!contains" value="options({Q},*)"/><holds value="valued({T},{Q},{V},*)"/></or>
    </none>
    <if var="marks" relation="!contains" value="skipped({T},{Q})"/>
    <holds value="applies({T},{Q})"/>
  </define>

  <define head="outOfBounds({T},{Q},{V})">
    <if var="belief" relation="contains" value="{Q}({Said})"/>
    <holds value="bounded({T},{Q},{Said},{Side}({At}))"/>
    <or>
      <and><if var="Side" value="before"/><if var="V" relation="&gt;" value="{At}"/></and>
      <and><if var="Side" value="after"/><if var="V" relation="&lt;" value="{At}"/></and>
    </or>
  </define>

  <!-- Never what the user has ruled out. -->
  <define head="proposable({T},{Q},{Values})">
    <first>
      <if var="options" relation="contains" value="offers({Q},{All})"/>
      <if var="options" relation="contains" value="options({Q},{All})"/>
    </first>
    <collect var="Values" value="{V}">
      <if var="V" relation="in" value="{All}"/>
      <if var="marks" relation="!contains" value="refused({T},{Q},{V})"/>
      <none><holds value="outOfBounds({T},{Q},{V})"/></none>
    </collect>
  </define>

  <!-- Three values at a time. A longer list is named only once the user's own choice has failed. -->
  <define head="asking({T},{Q},which({Q},{Three}))">
    <holds value="proposable({T},{Q},{Values})"/>
    <let var="Three" value="[memberAt({Values},1), memberAt({Values},2), memberAt({Values},3)]"/>
    <or>
      <if var="Values" value="{Three}"/>
      <if var="belief" relation="contains" value="{Q}(*)"/>
      <if var="marks" relation="contains" value="refused({T},{Q},*)"/>
    </or>
  </define>
  <define head="asking({T},{Q},{Issue})">
    <holds value="part({T},{Q},{Group})"/>
    <holds value="group({T},{Group},{Parts},*)"/>
    <none><if var="Part" relation="in" value="{Parts}"/><if var="belief" relation="contains" value="{Part}(*)"/></none>
    <if var="prompt" relation="!contains" value="asked({Q})"/>
    <holds value="issue({T},{Group},{Issue})"/>
  </define>
  <define head="asking({T},{Q},{Issue})"><holds value="issue({T},{Q},{Issue})"/></define>

  <define head="proceeding(Ask(task(X1)))"><if var="current" value="None"/><holds value="task(*)"/></define>
  <define head="proceeding(Idle())"><if var="completed" value="{belief}"/></define>
  <define head="proceeding(Ask({Issue}))">
    <if var="current" value="{T}"/>
    <holds value="open({T},{Q})"/>
    <holds value="asking({T},{Q},{Issue})"/>
  </define>
  <define head="proceeding(Ask({Issue}))"><holds value="proposing({Issue})"/></define>
  <define head="proceeding(Ask(correct({Answers})))"><holds value="confirms({current})"/><if var="belief" value="{Answers}"/></define>
  <define head="proceeding(Complete())"><if var="current" relation="!=" value="None"/></define>

  <model id="next" trigger="reviewed^t">
    <rule id="next">
      <condition>
        <if var="objection^t" value="None"/>
        <if var="over" relation="!=" value="handover"/>
        <optional><first><holds value="proceeding({Act})"/></first></optional>
      </condition>
      <effect><clear var="next"/><set var="next" value="{Act}"/><set var="ready^t" value="true"/></effect>
    </rule>
  </model>

  <!-- As in day(We are closed on Sundays.), or with the id of a wording. The answer goes, and the task is taken up again. -->
  <model id="objection" trigger="objection^t">
    <rule id="withdraw">
      <condition>
        <likeliest var="Objections" of="objection^t"/>
        <first><if var="Objections" relation="contains" value="{Q}({Reason})"/></first>
        <if var="current" value="{T}"/>
        <collect var="Refused" value="refused({T},{Q},{V})"><if var="belief" relation="contains" value="{Q}({V})"/></collect>
      </condition>
      <effect>
        <clear var="answer({T},{Q})"/>
        <set var="marks" value="[{marks}, {Refused}]"/>
        <set var="preface" value="[{preface}, say(objection({Q},{Reason}),{T},{belief})]"/>
        <set var="intent" value="[again]"/>
        <set var="grounded^t" value="true"/>
      </effect>
    </rule>
  </model>
</domain>
