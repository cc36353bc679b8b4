<!--
  What the system takes to be so. It speaks of one task and one value at a time, so all of this is certain:

    current   the task that it is on              waiting    those that it will come back to, the next one last
    belief    the likeliest answers of current    completed  the belief with which current was finished
    marks     values refused, questions skipped   finished   the tasks that others need, and that are done
-->
<domain namespace="probdial">
  <initialstate>
    <variable id="started"><value>true</value></variable>
    <variable id="waiting"><value>[]</value></variable>
  </initialstate>

  <model id="begin" trigger="started">
    <rule id="begin">
      <condition><optional><holds value="begins({T})"/></optional></condition>
      <effect>
        <set var="task" value="{T}"/>
        <set var="intent" value="[begin]"/>
        <set var="grounded^t" value="true"/>
      </effect>
    </rule>
  </model>

  <!-- The task that the user wants, if going on with it risks less than the turn that asking would take. -->
  <define head="wanted({T})">
    <first>
      <and>
        <likeliest var="T" of="task" probability="P"/>
        <let var="Least" value="1-{turn_cost}/{value_cost}"/>
        <if var="P" relation="&gt;" value="{Least}"/>
      </and>
      <if var="current" value="{T}"/>
    </first>
  </define>

  <define head="inFocus({T})">
    <holds value="wanted({Wanted})"/>
    <first>
      <and><holds value="prerequisite({Wanted},{T})"/><if var="finished" relation="!contains" value="{T}"/></and>
      <let var="T" value="{Wanted}"/>
    </first>
  </define>

  <define head="intends({Item})">
    <likeliest var="Intent" of="intent"/>
    <if var="Intent" relation="contains" value="{Item}"/>
  </define>

  <!-- An optional question is left if the user will not answer it, or was not understood twice. -->
  <define head="skips({T},{Q})">
    <if var="prompt" relation="contains" value="asked({Q})"/>
    <holds value="optional({T},{Q})"/>
    <likeliest var="Intent" of="intent"/>
    <or>
      <if var="Intent" relation="contains" value="(request(skip)|doubt|no)"/>
      <and><if var="Intent" value="[]"/><if var="misses" relation="&gt;" value="0"/></and>
    </or>
    <if var="Intent" relation="!contains" value="(tell|deny|reopen|start)(...)"/>
  </define>

  <model id="agenda" trigger="grounded^t" keep="true">
    <rule id="belief">
      <condition>
        <collect var="Answers" value="{Q}({V})">
          <holds value="inFocus({T})"/>
          <holds value="kind({T},{Q},*)"/>
          <likeliest var="V" of="answer({T},{Q})"/>
        </collect>
      </condition>
      <effect><set var="belief" value="{Answers}"/><set var="believed^t" value="true"/></effect>
    </rule>

    <!-- The task that is left waits, and so does each further one that the user asked for. -->
    <rule id="focus">
      <condition>
        <holds value="inFocus({T})"/>
        <holds value="wanted({Wanted})"/>
        <collect var="Left" value="{current}"><if var="completed" relation="!=" value="{belief}"/></collect>
        <collect var="Further" value="{Other}">
          <likeliest var="Wanted" of="task"/>
          <holds value="intends(start({Other}))"/>
        </collect>
        <let var="All" value="[{waiting}, {Left}, {Further}]"/>
        <let var="Others" value="{All}-{Wanted}"/>
        <let var="Stack" value="[{Others}, {Wanted}]"/>
      </condition>
      <effect><set var="current" value="{T}"/><set var="waiting" value="{Stack}-{T}"/></effect>
    </rule>

    <rule id="prerequisite-first">
      <condition><holds value="inFocus({T})"/><none><holds value="wanted({T})"/></none></condition>
      <effect><set var="task" value="{T}"/><set var="refocused^t" value="true"/></effect>
    </rule>

    <!-- `earlier` lets the user take a change back, and `latest` names the questions that it was about. -->
    <rule id="last-change">
      <case>
        <condition>
          <holds value="inFocus({T})"/>
          <or>
            <if var="current" relation="!=" value="{T}"/>
            <and><if var="completed" value="{belief}"/><holds value="intends(start({T}))"/></and>
          </or>
          <collect var="Told" value="{Q}"><holds value="intends(tell({Q},*))"/></collect>
        </condition>
        <effect><clear var="earlier"/><clear var="completed"/><set var="latest" value="{Told}"/></effect>
      </case>
      <case>
        <condition>
          <collect var="About" value="{Q}"><holds value="intends((tell|deny|reopen|either|unusable)({Q},...))"/></collect>
          <if var="About" relation="!=" value="[]"/>
        </condition>
        <effect><set var="earlier" value="{belief}"/><set var="latest" value="{About}"/></effect>
      </case>
    </rule>

    <rule id="marks">
      <condition>
        <holds value="inFocus({T})"/>
        <collect var="Refused" value="refused({T},{Q},{V})"><holds value="intends(deny({Q},{V}))"/></collect>
        <collect var="Skipped" value="skipped({T},{Q})"><holds value="skips({T},{Q})"/></collect>
        <collect var="Lifted" value="[refused({T},{Q},{V}), skipped({T},{Q})]">
          <holds value="intends((tell({Q},{V})|reopen({Q})))"/>
        </collect>
        <let var="All" value="[{marks}, {Refused}, {Skipped}]"/>
        <let var="Marks" value="{All}-{Lifted}"/>
        <if var="marks" relation="!=" value="{Marks}"/>
      </condition>
      <effect><set var="marks" value="{Marks}"/></effect>
    </rule>
  </model>

  <!-- A backend, or an author's rule on `belief`, has this round to object. -->
  <model id="review" trigger="believed^t">
    <rule id="reviewed"><effect><set var="reviewed^t" value="true"/></effect></rule>
  </model>
</domain>
