<!--
  Going on, checking or acting, by the three costs in context/shared.xml. Taking the task one step on is worth a turn.
  Each other act is worth what it would save in the worlds where it is called for, less what it would cost in the rest.
-->
<domain namespace="probdial">
  <model id="policy" trigger="ready^t">
    <rule id="go-on">
      <condition><if var="next" value="{Act}"/></condition>
      <effect util="{turn_cost}"><set var="a_m" value="{Act}"/></effect>
    </rule>

    <!-- Not just before the read-back, which checks all values at once. -->
    <rule id="check-value" each="answer({T},{Q})">
      <condition>
        <if var="current" value="{T}"/>
        <if var="next" relation="!=" value="(Ask(correct(*))|Ask(again(...))|Idle())"/>
        <if var="agreed" relation="!=" value="{belief}"/>
        <none><holds value="record({T},*)"/></none>
        <if var="belief" relation="contains" value="{Q}({V})"/>
        <if var="answer({T},{Q})" relation="!=" value="{V}"/>
        <first><holds value="valued({T},{Q},{V},{Issue})"/><holds value="issue({T},{Q},{Issue})"/></first>
      </condition>
      <effect util="{value_cost}"><set var="a_m" value="Ask({Issue})"/></effect>
    </rule>

    <!-- The two likeliest other tasks are both named, unless the second is not worth the words. -->
    <rule id="check-task">
      <condition>
        <likeliest var="First" of="task" except="[{current}, {waiting}]"/>
        <collect var="Rival" value="{Second}">
          <likeliest var="Second" of="task" except="[{current}, {waiting}, {First}]" probability="P"/>
          <if var="P" relation="&gt;" value="0.15"/>
        </collect>
        <if var="task" relation="in" value="[{First}, {Rival}]"/>
      </condition>
      <effect util="{value_cost}"><set var="a_m" value="Ask(wants([{First}, {Rival}]))"/></effect>
    </rule>

    <!-- It takes a yes to the read-back of the very answers that are believed now, with nothing beside it but courtesy. -->
    <rule id="act">
      <case>
        <condition><holds value="onYes({Act},*)"/><holds value="agrees()"/></condition>
        <effect util="2*{turn_cost}"><set var="a_m" value="{Act}"/></effect>
      </case>
      <case>
        <condition><holds value="onYes({Act},{Cost})"/></condition>
        <effect util="-{Cost}"><set var="a_m" value="{Act}"/></effect>
      </case>
    </rule>
  </model>

  <define head="readBack()">
    <first><if var="move" value="Ask(correct({belief}))"/><and><if var="move" value="Ask({Issue})"/><holds value="bindingProposal({Issue})"/></and></first>
    <if var="next" value="{move}"/>
  </define>

  <!-- What a yes leads to, and what that costs if it was not meant. A proposal is still asked about, so it risks one turn. -->
  <define head="onYes({Act},{Cost})">
    <holds value="readBack()"/>
    <first>
      <and><if var="move" value="Ask(correct(*))"/><let var="Act" value="Ask({proposal})"/><let var="Cost" value="{turn_cost}"/></and>
      <and><let var="Act" value="Complete()"/><let var="Cost" value="{action_cost}"/></and>
    </first>
  </define>

  <!-- "Okay" agrees to a read-back only if the system said nothing else that it could be a reply to. -->
  <define head="onlyNotes()"><if var="cues" relation="contains" value="noting"/></define>
  <define head="onlyNotes()">
    <if var="cues" relation="contains" value="nodding"/>
    <first><if var="a_m" value="Wait()"/><if var="aside" value="(other|unknown|not-yet|no-handover|help|(help|why|have)(*))"/></first>
  </define>

  <define head="agrees()">
    <if var="intent" relation="contains" value="yes"/>
    <none><holds value="onlyNotes()"/></none>
    <if var="task" value="{current}"/>
    <if var="parse" relation="!contains" value="act(*)"/>
    <if var="intent" relation="!contains" value="(no|doubt|other|(deny|reopen|either|unusable|ask|pick)(...)|act(Ask(*)))"/>
    <none><if var="intent" relation="contains" value="request({What})"/><if var="What" relation="!=" value="(thanks|bye|greet)"/></none>
    <none>
      <if var="addressed" value="{current}"/>
      <if var="intent" relation="contains" value="tell({Q},{V})"/>
      <if var="belief" relation="!contains" value="{Q}({V})"/>
    </none>
  </define>
</domain>
