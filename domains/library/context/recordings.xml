<!-- A recorded system turn is read like a user's, into `reading` and `parse`. From those comes its act. -->
<domain namespace="probdial">
  <model id="system-speaks" trigger="system^t">
    <rule id="new-turn">
      <effect><add var="parse" value="[]"/><set var="overheard^t" value="true"/></effect>
    </rule>
  </model>

  <define head="asksFor({Q})">
    <first>
      <and><if var="parse" relation="contains" value="asks(*)"/><let var="Items" value="{parse}"/></and>
      <let var="Items" value="{reading}"/>
    </first>
    <if var="Items" relation="contains" value="(asks|asked)({Q})"/>
  </define>

  <define head="shows({Q},{V})"><if var="parse" relation="contains" value="answer({Q},{V})"/></define>
  <define head="shows({Q},{V})">
    <if var="reading" relation="contains" value="shown({Q},{V})"/>
    <if var="parse" relation="!contains" value="(ignore({V})|answer(*,{V})|answer({Q},*))"/>
  </define>

  <!-- What it states or checks: one value, the parts of a group, or any others. -->
  <define head="stated({P})">
    <collect var="Shown" value="{Q}({V})"><holds value="shows({Q},{V})"/></collect>
    <collect var="Names" value="{Q}"><if var="Shown" relation="contains" value="{Q}(*)"/></collect>
    <first>
      <and>
        <if var="Shown" relation="length" value="1"/>
        <if var="Shown" relation="contains" value="{Q}({V})"/>
        <holds value="valued({current},{Q},{V},{P})"/>
      </and>
      <holds value="group({current},*,{Names},{P})"/>
      <and><if var="Shown" relation="!=" value="[]"/><let var="P" value="correct({Shown})"/></and>
    </first>
  </define>

  <define head="recordedAct({Act})"><if var="parse" relation="contains" value="act({Act})"/></define>
  <define head="recordedAct(Ask({Issue}))">
    <collect var="Asked" value="{Q}"><holds value="asksFor({Q})"/></collect>
    <collect var="Issues" value="{Each}"><if var="Q" relation="in" value="{Asked}"/><holds value="issue({current},{Q},{Each})"/></collect>
    <first>
      <and><holds value="group({current},{Group},{Asked},*)"/><holds value="issue({current},{Group},{Issue})"/></and>
      <let var="Issue" value="termOf(all,{Issues})"/>
    </first>
  </define>
  <!-- "It is $120." "Okay?" -->
  <define head="recordedAct(Ask({P}))"><if var="nsu_m" value="CheckQu"/><if var="move" value="Assert({P})"/></define>
  <define head="recordedAct(Ask({P}))">
    <if var="reading" relation="contains" value="stage((check|read-back))"/>
    <first><holds value="stated({P})"/><let var="P" value="correct({belief})"/></first>
  </define>
  <define head="recordedAct(Assert({P}))">
    <if var="reading" relation="contains" value="stage(statement)"/>
    <holds value="stated({P})"/>
  </define>
  <!-- A question that nothing understands is still raised, so that its "yes" confirms nothing else. -->
  <define head="recordedAct(Ask(unparsed({Words})))">
    <if var="reading" relation="contains" value="stage((question|proposal|opening))"/>
    <if var="u_m" value="{Words}"/>
  </define>
  <define head="recordedAct(Assert(unparsed({Words})))"><if var="u_m" value="{Words}"/></define>

  <!-- Where an author's rule names the act, the understander's guess at it does not count. -->
  <define head="guessed({Item})">
    <if var="parse" relation="!contains" value="(act|asks)(*)"/>
    <if var="reading" relation="contains" value="{Item}"/>
    <if var="Item" value="(stage|asked|offered)(...)"/>
  </define>

  <model id="recorded-act" trigger="overheard^t">
    <rule id="recorded-act">
      <condition>
        <first><holds value="recordedAct({Act})"/></first>
        <collect var="Fec" value="{F}">
          <or>
            <if var="parse" relation="contains" value="fec({F})"/>
            <and><holds value="shows({Q},{V})"/><holds value="fec({current},{Q},{V},{F})"/></and>
          </or>
        </collect>
        <collect var="Guess" value="{Item}"><holds value="guessed({Item})"/></collect>
        <collect var="Shown" value="shown({Q},{V})"><holds value="shows({Q},{V})"/></collect>
        <!-- The user may echo these, as the time of a flight, without wanting them. -->
        <collect var="Passing" value="[shown({Q},{V}), passing({V})]">
          <if var="parse" relation="contains" value="ignore({V})"/>
          <if var="reading" relation="contains" value="shown({Q},{V})"/>
          <if var="Act" value="Assert(*)"/>
        </collect>
      </condition>
      <effect>
        <set var="a_m" value="{Act}"/>
        <set var="new-fec" value="{Fec}"/>
        <set var="voiced^t" value="[{Guess}, {Shown}, {Passing}]"/>
      </effect>
    </rule>
  </model>

  <define head="overruled({Move})">
    <if var="Move" value="answer(*,{V})"/>
    <if var="voiced" relation="contains" value="passing({V})"/>
    <if var="nsu_u" value="(Ack|RepAck|FactMod)"/>
  </define>

  <!-- It has been said already, so it blocks the models after this one, the author's NLG among them. -->
  <model id="recorded" trigger="voiced^t" blocking="true">
    <rule id="no-sentence"><effect><clear var="sentence"/></effect></rule>
  </model>
</domain>
