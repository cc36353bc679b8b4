<!--
  The questions under discussion (appendix A). Entry i is qud[i].q, with its utterance and FECs.
  Raising and settling both name the entries that stay in kept^t; those then close ranks, so that none is lost.
-->
<domain>
  <model id="raise" trigger="a_m">
    <rule id="raise">
      <case>
        <condition><if var="a_m" value="Ask({Q})"/></condition>
        <effect><set var="raised^t" value="{Q}"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Assert({Q})"/></condition>
        <effect prob="theta_assert"><set var="raised^t" value="{Q}"/></effect>
      </case>
    </rule>

    <!--
      An issue that is raised again moves to the top. A new issue also ends what only the next turn could have taken
      up: an assertion, a check, or a question that has been answered or no longer applies.
    -->
    <rule id="make-room">
      <case>
        <condition>
          <if var="a_m" value="{Move}({Q})"/>
          <if var="Move" value="(Ask|Assert)"/>
          <collect var="Others" value="{I}">
            <if var="I" relation="in" value="{qud.places}"/>
            <let var="Older" value="{qud[{I}].q}"/>
            <if var="Older" relation="!=" value="{Q}"/>
            <not><if var="last-issue" value="Assert({Older})"/></not>
            <if var="Older" value="{P}(*)"/>
            <collect var="Answered" value="{S}">
              <or>
                <if var="S" relation="in" value="[{P}, fieldOf({question({P})},answered-by)]"/>
                <and><if var="Part" relation="in" value="arguments({Older})"/><if var="Part" value="{S}(X*)"/></and>
              </or>
              <if var="belief" relation="contains" value="{S}(*)"/>
            </collect>
            <if var="Answered" value="[]"/>
            <not>
              <let var="Needed" value="fieldOf({question({P})},only-if)"/>
              <if var="Needed" value="{Premise}(*)"/>
              <if var="belief" relation="contains" value="{Premise}(*)"/>
              <if var="belief" relation="!contains" value="{Needed}"/>
            </not>
            <collect var="Passing" value="{P}">
              <if var="Move" value="Ask"/>
              <or>
                <and><if var="signature" relation="contains" value="*(*,{P},*)"/><if var="Older" value="*(*,*)"/></and>
                <and><let var="Record" value="{question({P})}"/><if var="slots" relation="!contains" value="{P}"/></and>
              </or>
            </collect>
            <if var="Passing" value="[]"/>
          </collect>
          <collect var="Oldest" value="1"><if var="Others" relation="length" value="sizeOf({qud.places})"/></collect>
        </condition>
        <effect><set var="kept^t" value="{Others}-{Oldest}"/><set var="last-issue" value="{a_m}"/></effect>
      </case>
    </rule>
  </model>

  <!-- A recorded turn has been said already, so it blocks the models after this one, NLG among them. -->
  <model id="recorded" trigger="recorded^t" blocking="true">
    <rule id="no-sentence">
      <case><effect><clear var="sentence"/></effect></case>
    </rule>
  </model>

  <model id="generated" trigger="a_m">
    <rule id="generated">
      <case>
        <condition><if var="a_m" relation="!=" value="None"/></condition>
        <effect><set var="generated^t" value="true"/></effect>
      </case>
    </rule>
  </model>

  <model id="settle" trigger="uptake">
    <rule id="qud-downdate">
      <case>
        <condition>
          <or><if var="uptake" relation="!=" value="None"/><if var="restart^t" value="true"/></or>
          <collect var="Kept" value="{I}">
            <if var="restart^t" value="None"/>
            <if var="I" relation="in" value="{qud.places}"/>
            <let var="Q" value="{qud[{I}].q}"/>
            <let var="Positive" value="affirm({Q})"/>
            <if var="Positive" value="{P}(*)"/>
            <collect var="Settling" value="{A}">
              <if var="uptake" relation="contains" value="Accept({A})"/>
              <let var="Answer" value="affirm({A})"/>
              <if var="Answer" value="{S}(*)"/>
              <let var="Parts" value="fieldOf({question({P})},answered-by)"/>
              <if var="Parts" relation="contains" value="{S}"/>
            </collect>
            <collect var="Resolving" value="{B}">
              <if var="uptake" relation="contains" value="Accept({B})"/>
              <if var="B" value="{R}({Args})"/>
              <or>
                <if var="R" value="({P}|*({P}))"/>
                <if var="Q" relation="contains" value="{R}(X*)"/>
                <!-- A correction settles the issue that it corrects. -->
                <and>
                  <if var="R" value="Neg(*)"/>
                  <let var="Fec" value="{qud[{I}].fec}"/>
                  <if var="Fec" relation="contains" value="affirm({B})"/>
                </and>
                <if var="P" value="(unparsed|correct|change)"/>
              </or>
            </collect>
            <if var="Settling" value="[]"/>
            <if var="Resolving" value="[]"/>
          </collect>
          <not><if var="Kept" relation="length" value="{qud.size}"/></not>
        </condition>
        <effect><set var="kept^t" value="{Kept}"/></effect>
      </case>
    </rule>
  </model>

  <model id="qud" trigger="kept^t" keep="true">
    <rule id="close-ranks">
      <case>
        <condition>
          <if var="kept^t" relation="!=" value="None"/>
          <if var="To" relation="in" value="{qud.places}"/>
          <let var="From" value="firstOf(memberAt({kept^t},{To}),0)"/>
          <if var="From" relation="!=" value="{To}"/>
          <let var="Last" value="{qud.size}+1"/>
          <if var="To" relation="&lt;" value="{Last}"/>
        </condition>
        <effect>
          <clear var="qud[{To}].q"/><set var="qud[{To}].q" value="{qud[{From}].q}"/>
          <clear var="qud[{To}].utt"/><set var="qud[{To}].utt" value="{qud[{From}].utt}"/>
          <clear var="qud[{To}].fec"/><set var="qud[{To}].fec" value="{qud[{From}].fec}"/>
        </effect>
      </case>
    </rule>

    <rule id="qud-increment">
      <case>
        <condition>
          <let var="Q" value="{raised^t}"/>
          <let var="Size" value="sizeOf({kept^t})"/>
          <!-- The FECs that share an argument with the issue, or describe one of theirs (appendix A, "fec-update"). -->
          <collect var="Linked" value="arguments({F})">
            <if var="F" relation="in" value="{new-fec}"/>
            <if var="X" relation="in" value="arguments({F})"/>
            <or><if var="Q" relation="contains" value="{X}"/><if var="Q" value="(correct|change)(*)"/></or>
          </collect>
          <collect var="Fec" value="{G}">
            <if var="G" relation="in" value="{new-fec}"/>
            <if var="Linked" relation="contains" value="firstOf(arguments({G}))"/>
          </collect>
          <collect var="Days" value="{Day}"><if var="Fec" relation="contains" value="date(*,{Day})"/></collect>
        </condition>
        <effect>
          <set var="day-in-mind" value="firstOf({Days},{day-in-mind})"/>
          <set var="qud[{Size}+1].q" value="{Q}"/>
          <set var="qud[{Size}+1].utt" value="{u_m}"/>
          <set var="qud[{Size}+1].fec" value="{Fec}"/>
        </effect>
      </case>
    </rule>

    <rule id="qud-size">
      <case>
        <condition><if var="raised^t" relation="!=" value="None"/></condition>
        <effect><set var="qud.size" value="sizeOf([{kept^t}, {raised^t}])"/></effect>
      </case>
      <case>
        <condition><if var="kept^t" relation="!=" value="None"/></condition>
        <effect><set var="qud.size" value="sizeOf({kept^t})"/></effect>
      </case>
    </rule>
  </model>

  <model id="max-qud" trigger="qud.size">
    <!-- `focus` is the entry as fragments see it: the questions that it asks, and the values that it shows. -->
    <rule id="max-qud-update" bindings="alternatives">
      <case weight="exp(theta_salience*({I}-{qud.size}))">
        <condition>
          <if var="I" relation="in" value="{qud.places}"/>
          <let var="Q" value="{qud[{I}].q}"/>
          <if var="Q" value="{P}(*)"/>
          <let var="Parts" value="firstOf(fieldOf({question({P})},answered-by),nothing)"/>
          <collect var="Asked" value="asked({S})">
            <or>
              <if var="S" relation="in" value="{Parts}"/>
              <and><if var="Open" relation="in" value="[{Q}, arguments({Q})]"/><if var="Open" value="{S}(X*)"/></and>
            </or>
            <if var="signature" relation="contains" value="{S}(*)"/>
          </collect>
          <collect var="Shown" value="shown({T},{F})">
            <if var="F" relation="in" value="{qud[{I}].fec}"/>
            <if var="F" value="{Sort}({J},*)"/>
            <let var="T" value="fieldOf({owners},{J})"/>
          </collect>
        </condition>
        <effect>
          <set var="max-qud" value="{I}"/>
          <set var="focus" value="[{Asked}, {Shown}]"/>
        </effect>
      </case>
    </rule>

    <rule id="no-issue" priority="2">
      <case><effect><set var="max-qud" value="0"/><set var="focus" value="[]"/></effect></case>
    </rule>

    <!-- The latest issue that a yes or a no can settle, or -1. -->
    <rule id="polar-qud">
      <case>
        <condition>
          <collect var="Polar" value="{I}">
            <if var="I" relation="in" value="{qud.places}"/>
            <let var="Q" value="{qud[{I}].q}"/>
            <let var="Unknown" value="variablesOf({Q})"/>
            <if var="Unknown" value="[]"/>
          </collect>
        </condition>
        <effect><set var="polar-qud" value="firstOf(lastOf({Polar}),-1)"/></effect>
      </case>
    </rule>
  </model>
</domain>
