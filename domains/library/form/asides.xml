<!-- `aside` is what the system says before its act. Of the reasons for one, the likeliest wins. -->
<domain namespace="probdial">
  <initialstate><variable id="misses"><value>0</value></variable></initialstate>

  <define head="about({Q})">
    <first>
      <if var="prompt" relation="contains" value="asked({Q})"/>
      <and><if var="prompt" relation="contains" value="stage(check)"/><if var="prompt" relation="contains" value="shown({Q},*)"/></and>
    </first>
  </define>

  <!-- The first of these that holds is the reason. -->
  <define head="reason(invalid({Q},{Problem}))">
    <if var="intent" relation="contains" value="unusable({Q},{Problem})"/>
    <if var="Problem" relation="!=" value="unclear"/>
  </define>
  <define head="reason(skipped)"><holds value="about({Q})"/><if var="marks" relation="contains" value="skipped({current},{Q})"/></define>
  <define head="reason(silence)"><if var="intent" relation="contains" value="silence"/></define>
  <define head="reason(other)"><if var="intent" relation="contains" value="other"/><holds value="missed()"/></define>
  <define head="reason(missed({Count}))"><holds value="missed()"/><if var="misses" value="{Count}"/></define>
  <define head="reason({What}({Q}))">
    <if var="intent" relation="contains" value="request({What})"/>
    <if var="What" value="(help|why)"/>
    <holds value="about({Q})"/>
  </define>
  <define head="reason(help)"><if var="intent" relation="contains" value="request((help|why))"/></define>
  <define head="reason(no-handover)"><if var="intent" relation="contains" value="request(handover)"/></define>
  <define head="reason(have({Q}))">
    <if var="intent" relation="contains" value="ask({Q},...)"/>
    <if var="belief" relation="contains" value="{Q}(*)"/>
  </define>
  <define head="reason(help({Q}))"><if var="intent" relation="contains" value="ask({Q})"/></define>
  <define head="reason(unknown)"><if var="intent" relation="contains" value="(ask(...)|act(Ask(*)))"/><holds value="changesNothing()"/></define>
  <define head="reason(another)"><if var="completed" relation="!=" value="(None|{belief})"/><if var="move" value="(Complete()|Idle()|Bye())"/></define>
  <!-- A value that replaces another is said back, unless the read-back comes next anyway. -->
  <define head="reason(changed({Q}))">
    <if var="next" relation="!=" value="Ask(correct(*))"/>
    <if var="intent" relation="contains" value="tell({Q},{V})"/>
    <if var="intent" relation="!contains" value="pooled"/>
    <none><holds value="proposition({current},{Q},*)"/></none>
    <if var="belief" relation="contains" value="{Q}({V})"/>
    <if var="earlier" relation="contains" value="{Q}({Old})"/>
    <if var="Old" relation="!=" value="{V}"/>
  </define>
  <define head="reason(stands)">
    <if var="intent" relation="contains" value="request((cancel|undo))"/>
    <if var="next" value="Idle()"/>
    <holds value="confirms({current})"/>
  </define>
  <define head="reason(not-yet)">
    <holds value="readBack()"/>
    <!-- An "okay" that only ends a pause needs no reproach. -->
    <none><if var="a_m" value="Wait()"/><if var="cues" relation="contains" value="nodding"/></none>
    <if var="intent" relation="contains" value="(yes|doubt|request(skip))"/>
  </define>
  <define head="reason(needed)">
    <holds value="changesNothing()"/>
    <if var="prompt" relation="contains" value="stage(question)"/>
    <if var="intent" relation="contains" value="(yes|no|doubt|request(skip)|answer(*,any))"/>
  </define>
  <define head="reason(welcome)"><if var="intent" relation="contains" value="begin"/></define>
  <define head="reason(nothing)"/>

  <model id="asides" trigger="ready^t">
    <rule id="aside">
      <condition><first><holds value="reason({Reason})"/></first></condition>
      <effect util="{turn_cost}"><set var="aside" value="{Reason}"/></effect>
    </rule>
  </model>

  <model id="misses" trigger="aside">
    <rule id="misses">
      <case>
        <condition><if var="aside" value="(missed(*)|other|silence)"/></condition>
        <effect><set var="misses" value="{misses}+1"/></effect>
      </case>
      <case><effect><set var="misses" value="0"/></effect></case>
    </rule>
  </model>
</domain>
