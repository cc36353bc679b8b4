<!--
  The questions under discussion (appendix A). Entry i is qud[i].q, with its utterance and FECs.
  Raising and settling both name the entries that stay in kept^t; those then close ranks, so that none is lost.
-->
<domain namespace="probdial">
  <declare>[place(1), place(2), place(3)]</declare>
  <initialstate>
    <variable id="qud.size"><value>0</value></variable>
    <variable id="max-qud"><value>0</value></variable>
  </initialstate>

  <!-- An assertion is there for the next turn alone. A task's question is asked again if it is still needed. -->
  <define head="lapses({Issue})"><if var="move" value="Assert({Issue})"/></define>
  <define head="lapses({Issue})">
    <if var="replied" value="true"/>
    <or><holds value="procedural({Issue})"/><holds value="ofTask({Issue})"/></or>
  </define>

  <model id="raise" trigger="a_m">
    <rule id="raise">
      <case>
        <condition><if var="a_m" value="Ask({Issue})"/></condition>
        <effect><set var="raised^t" value="{Issue}"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Assert({Issue})"/></condition>
        <effect prob="theta_assert"><set var="raised^t" value="{Issue}"/></effect>
      </case>
    </rule>

    <!-- An issue that is raised again moves to the top. When the QUD is full, the oldest goes. -->
    <rule id="make-room">
      <condition>
        <if var="a_m" value="(Ask|Assert)({Issue})"/>
        <collect var="Others" value="{I}">
          <holds value="place({I})"/>
          <likeliest var="Older" of="qud[{I}].q"/>
          <if var="Older" relation="!=" value="{Issue}"/>
          <none><holds value="lapses({Older})"/></none>
        </collect>
        <collect var="Oldest" value="1"><if var="Others" relation="length" value="3"/></collect>
      </condition>
      <effect><set var="kept^t" value="{Others}-{Oldest}"/></effect>
    </rule>
  </model>

  <define head="settled({I})">
    <if var="qud[{I}].q" value="{Issue}"/>
    <if var="uptake" relation="contains" value="Accept({P})"/>
    <or>
      <and><holds value="predicate({Issue},{Name})"/><holds value="predicate({P},{Name})"/></and>
      <and><if var="intent" relation="contains" value="tell({Q},*)"/><holds value="raises({current},{Issue},{Q})"/></and>
      <!-- A correction settles the issue that it corrects. -->
      <and><if var="P" value="Neg(*)(...)"/><if var="qud[{I}].fec" relation="contains" value="affirm({P})"/></and>
      <holds value="procedural({Issue})"/>
    </or>
  </define>

  <model id="settle" trigger="uptake">
    <rule id="qud-downdate">
      <condition>
        <if var="uptake" relation="!=" value="None"/>
        <collect var="Kept" value="{I}">
          <holds value="place({I})"/>
          <if var="qud[{I}].q" relation="!=" value="None"/>
          <none><holds value="settled({I})"/></none>
        </collect>
      </condition>
      <effect><set var="kept^t" value="{Kept}"/></effect>
    </rule>
  </model>

  <!-- What the system has just said, and else what it believes. -->
  <define head="salient({F})"><likeliest var="Said" of="new-fec"/><if var="Said" relation="contains" value="{F}"/></define>
  <define head="salient({F})">
    <holds value="believedFec({Q},{F})"/>
    <if var="voiced" relation="!contains" value="shown({Q},*)"/>
  </define>

  <!-- The FECs that share an argument with the issue, or describe one of theirs (appendix A, "fec-update"). -->
  <define head="fecOf({Issue},{Fec})">
    <collect var="Salient" value="{F}"><holds value="salient({F})"/></collect>
    <collect var="Linked" value="arguments({F})">
      <if var="F" relation="in" value="{Salient}"/>
      <if var="X" relation="in" value="arguments({F})"/>
      <or><if var="X" relation="in" value="arguments({Issue})"/><if var="Issue" value="(correct|change)(*)"/></or>
    </collect>
    <collect var="Fec" value="{F}">
      <if var="F" relation="in" value="{Salient}"/>
      <if var="Linked" relation="contains" value="argument({F},1)"/>
    </collect>
  </define>

  <model id="qud" trigger="kept^t" keep="true">
    <rule id="close-ranks" priority="2">
      <condition>
        <if var="kept^t" value="{Kept}"/>
        <holds value="place({To})"/>
        <if var="qud[{To}].q" relation="!=" value="None"/>
        <let var="From" value="firstOf(memberAt({Kept},{To}),0)"/>
        <if var="From" relation="!=" value="{To}"/>
      </condition>
      <effect>
        <clear var="qud[{To}].q"/><set var="qud[{To}].q" value="{qud[{From}].q}"/>
        <clear var="qud[{To}].utt"/><set var="qud[{To}].utt" value="{qud[{From}].utt}"/>
        <clear var="qud[{To}].fec"/><set var="qud[{To}].fec" value="{qud[{From}].fec}"/>
      </effect>
    </rule>

    <rule id="qud-increment">
      <condition>
        <if var="raised^t" value="{Issue}"/>
        <let var="Size" value="sizeOf({kept^t})"/>
        <let var="Top" value="{Size}+1"/>
        <holds value="fecOf({Issue},{Fec})"/>
      </condition>
      <effect>
        <set var="qud[{Top}].q" value="{Issue}"/>
        <set var="qud[{Top}].utt" value="{u_m}"/>
        <set var="qud[{Top}].fec" value="{Fec}"/>
      </effect>
    </rule>

    <rule id="qud-size">
      <condition><if var="kept^t" value="{Kept}"/></condition>
      <effect><set var="qud.size" value="sizeOf([{Kept}, {raised^t}])"/></effect>
    </rule>
  </model>

  <model id="max-qud" trigger="qud.size">
    <rule id="max-qud-update" bindings="alternatives">
      <case weight="exp(theta_salience*({I}-{qud.size}))">
        <condition><holds value="place({I})"/><if var="qud[{I}].q" relation="!=" value="None"/></condition>
        <effect><set var="max-qud" value="{I}"/></effect>
      </case>
      <case><effect><set var="max-qud" value="0"/></effect></case>
    </rule>
  </model>
</domain>
