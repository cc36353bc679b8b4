<!-- Short answers to questions that no task declares (section 4.4.6). -->
<domain namespace="probdial">
  <define head="undeclared({Issue},{Fec},{X})">
    <holds value="atMaxQud({Issue},{Fec})"/>
    <let var="X" value="firstOf(variablesOf({Issue}))"/>
    <none><holds value="procedural({Issue})"/></none>
    <none><holds value="ofTask({Issue})"/></none>
  </define>

  <!-- No other option has less of the attribute, or more. -->
  <define head="extreme({Fec},{End},{Attribute},{Option})">
    <if var="Fec" relation="contains" value="{Attribute}({Option},{V})"/>
    <none>
      <if var="Fec" relation="contains" value="{Attribute}(*,{Other})"/>
      <or>
        <and><if var="End" value="least"/><if var="Other" relation="&lt;" value="{V}"/></and>
        <and><if var="End" value="most"/><if var="Other" relation="&gt;" value="{V}"/></and>
      </or>
    </none>
  </define>

  <!-- "The cheaper one", "the 9:15" or "the second", where the FECs list options as option(X1,F2). -->
  <define head="chosen({Fec},{Option})">
    <collect var="Options" value="{Each}"><if var="Fec" relation="contains" value="option(*,{Each})"/></collect>
    <first>
      <and><if var="cues" relation="contains" value="extreme({End},{Attribute})"/><holds value="extreme({Fec},{End},{Attribute},{Option})"/></and>
      <and><if var="cues" relation="contains" value="position(-1)"/><let var="Option" value="lastOf({Options})"/></and>
      <and><if var="cues" relation="contains" value="position({N})"/><let var="Option" value="memberAt({Options},{N})"/></and>
      <and><if var="cues" relation="contains" value="mention({V})"/><if var="Fec" relation="contains" value="{Attribute}({Option},{V})"/></and>
    </first>
    <if var="Option" relation="in" value="{Options}"/>
  </define>

  <!-- "The second" and "the 9:15" then give no day and no time. -->
  <define head="overruled({Move})">
    <if var="Move" value="(other|doubt|(answer|unusable|either)(...))"/>
    <holds value="undeclared(*,{Fec},*)"/>
    <holds value="chosen({Fec},*)"/>
  </define>

  <model id="short-answers" trigger="moves">
    <rule id="shortAns">
      <case>
        <condition>
          <holds value="undeclared({Issue},{Fec},{X})"/>
          <holds value="chosen({Fec},{Option})"/>
          <collect var="About" value="fec({F})"><if var="F" relation="in" value="{Fec}"/><if var="F" value="{Name}({Option},*)"/></collect>
        </condition>
        <effect><add var="meaning^t" value="[act(Assert(substitute({Issue},{X},{Option}))), {About}]"/></effect>
      </case>
      <!-- The variable takes the words themselves, as in the thesis. -->
      <case>
        <condition>
          <holds value="undeclared({Issue},{Fec},{X})"/>
          <holds value="class((ShortAns|Filler))"/>
          <if var="moves" relation="!contains" value="answer(...)"/>
          <if var="Fec" relation="!contains" value="option(...)"/>
          <first>
            <if var="cues" relation="contains" value="mention({Answer})"/>
            <if var="cues" relation="contains" value="phrase({Answer})"/>
          </first>
          <collect var="Filled" value="fec(substitute({F},{X},{Answer}))">
            <if var="F" relation="in" value="{Fec}"/>
            <if var="X" relation="in" value="arguments({F})"/>
          </collect>
        </condition>
        <effect><add var="meaning^t" value="[act(Assert(substitute({Issue},{X},{Answer}))), {Filled}]"/></effect>
      </case>
    </rule>
  </model>
</domain>
