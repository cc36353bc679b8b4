<!-- The classes that ask (sections 4.4.5, 4.4.7 and 4.4.8), and "What about Tuesday?". -->
<domain>
  <parameters>
    <!-- How often "Boston?" asks for confirmation, and not for what is meant. -->
    <variable id="theta_confirming"><distrib type="beta"><alpha>16</alpha><alpha>4</alpha></distrib></variable>
  </parameters>

  <model id="questions" trigger="content">
    <!-- The antecedent is the speaker's own last assertion, which the QUD need not hold. -->
    <rule id="checkQu">
      <case>
        <condition>
          <or>
            <if var="parse" relation="contains" value="tag"/>
            <and>
              <if var="nsu_a" value="CheckQu"/>
              <if var="content" relation="!contains" value="(answer|act)(*)"/>
              <if var="words" relation="!=" value="*()"/>
            </and>
          </or>
          <!-- After a question, a plain "yes" or "okay" checks nothing. -->
          <or><if var="parse" relation="contains" value="asking"/><if var="a_m" relation="!=" value="Ask(*)"/></or>
          <or>
            <if var="nsu_a" value="CheckQu"/>
            <and>
              <if var="nsu_a" value="NoNsu"/>
              <if var="parse" relation="contains" value="asking"/>
              <or>
                <if var="a_m" relation="!=" value="(Ask|Assert)(*)"/>
                <if var="parse" relation="!contains" value="polar(*)"/>
              </or>
            </and>
            <and><if var="speaker" value="m"/><if var="parse" relation="contains" value="asking"/></and>
          </or>
          <collect var="Own" value="{P}">
            <let var="Last" value="{a_{speaker}}"/>
            <if var="Last" relation="contains" value="Assert({P})"/>
          </collect>
          <collect var="Raised" value="{qud[max-qud].q}"><if var="max-qud" var2="polar-qud"/></collect>
          <let var="Q" value="firstOf(lastOf({Own}),{Raised})"/>
          <collect var="Fec" value="fec({F})">
            <or>
              <and><if var="Own" relation="!=" value="[]"/><if var="F" relation="in" value="{new-fec}"/></and>
              <and><if var="Own" value="[]"/><if var="F" relation="in" value="{qud[max-qud].fec}"/></and>
            </or>
          </collect>
          <collect var="Note" value="assumed"><if var="parse" relation="!contains" value="tag"/></collect>
        </condition>
        <effect><set var="reading^t" value="[act(Ask({Q})), {Fec}, {Note}]" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- Each unknown of the antecedent is a reading of "Who?". An FEC describes the first unknown in it. -->
    <rule id="sluice-who" bindings="alternatives">
      <case>
        <condition>
          <or>
            <and><if var="parse" relation="contains" value="wh({Attribute})"/><if var="nsu_a" value="NoNsu"/></and>
            <and><if var="parse" relation="contains" value="hint(wh,{Attribute})"/><if var="nsu_a" value="Sluice"/></and>
          </or>
          <if var="Attribute" value="(person|identity)"/>
          <collect var="Others" value="{O}">
            <if var="parse" relation="contains" value="wh({O})"/>
            <if var="O" relation="!=" value="{Attribute}"/>
          </collect>
          <if var="Others" value="[]"/>
          <if var="X" relation="in" value="variablesOf({qud[max-qud].q})"/>
          <collect var="Fec" value="fec({F})">
            <if var="qud[max-qud].fec" relation="contains" value="{F}"/>
            <if var="X" value="firstOf(variablesOf({F}))"/>
          </collect>
          <collect var="Person" value="fec(person({X}))"><if var="Attribute" value="person"/></collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Ask(named({X},newVariable({qud[max-qud].q})))), {Fec}, {Person}]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!--
      Reprise, if the antecedent gave the attribute: "To Boston?" "Where?" asks Ask(city(C2,X1)).
      Otherwise direct, about the antecedent's subject: Ask(time(F1,X1)). "Why?" is about all of it.
      A domain's own wh(…) comes after the library's in `parse`, and so prevails.
    -->
    <rule id="sluice">
      <case>
        <condition>
          <if var="parse" relation="contains" value="(wh(*)|hint(wh,*))"/>
          <if var="parse" relation="!contains" value="act(*)"/>
          <if var="nsu_a" value="(Sluice|NoNsu)"/>
          <collect var="Hinted" value="{H}">
            <if var="nsu_a" value="Sluice"/>
            <if var="parse" relation="contains" value="hint(wh,{H})"/>
          </collect>
          <collect var="Listed" value="{L}"><if var="parse" relation="contains" value="wh({L})"/></collect>
          <let var="Attribute" value="firstOf(lastOf({Listed}),{Hinted})"/>
          <if var="Attribute" relation="!=" value="said"/>
          <if var="max-qud" var2="qud.size"/>
          <collect var="Unraised" value="{P}"><if var="a_m" value="Assert({P})"/></collect>
          <collect var="Raised" value="{qud[max-qud].q}"><if var="max-qud" relation="&gt;" value="0"/></collect>
          <let var="Q" value="firstOf({Unraised},{Raised})"/>
          <let var="Unknown" value="variablesOf({Q})"/>
          <not><if var="Attribute" value="(person|identity)"/><if var="Unknown" relation="!=" value="[]"/></not>
          <let var="X" value="newVariable({Q})"/>
          <collect var="Reprise" value="{Sort}({I},{X})">
            <if var="focus" relation="contains" value="shown({S},{Sort}({I},*))"/>
            <if var="signature" relation="contains" value="{S}({Kind},{Sort},*)"/>
            <or>
              <if var="Kind" value="{Attribute}"/>
              <if var="Attribute" relation="in" value="fieldOf({question({S})},called)"/>
              <and><if var="Kind" value="date"/><if var="Attribute" value="time"/></and>
            </or>
          </collect>
          <collect var="Whole" value="reason({Q},{X})"><if var="Attribute" value="reason"/></collect>
          <let var="Direct" value="{Attribute}(firstOf(arguments({Q}),{Q}),{X})"/>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Ask(firstOf({Whole},{Reprise},{Direct}))), instead]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- "What?" and "Sorry?" ask for the whole utterance again, and "Really?" whether it holds. -->
    <rule id="clarification">
      <case>
        <condition>
          <if var="parse" relation="contains" value="wh(said)"/>
          <if var="nsu_a" value="(Sluice|CE|NoNsu)"/>
        </condition>
        <effect><set var="reading^t" value="act(Ask(said(X1)))" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="parse" relation="contains" value="doubt"/>
          <if var="nsu_a" value="(CE|NoNsu)"/>
          <if var="max-qud" var2="polar-qud"/>
        </condition>
        <effect><set var="reading^t" value="act(Ask({qud[max-qud].q}))" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="nsu_a" value="Sluice"/><if var="parse" relation="contains" value="hint(wh,said)"/></condition>
        <effect><set var="reading^t" value="[act(Ask(said(X1))), assumed]" exclusive="false"/></effect>
      </case>
    </rule>

    <!--
      The phrase repeats a constituent of the antecedent, or is what the speaker took one for. Failing that, as in
      "That much?", it queries the antecedent as a whole.
    -->
    <rule id="CE">
      <case>
        <condition>
          <or>
            <if var="nsu_a" value="CE"/>
            <and><if var="nsu_a" value="NoNsu"/><if var="content" relation="contains" value="queried"/></and>
          </or>
          <if var="parse" relation="!contains" value="(about|and|doubt|(wh|act)(*))"/>
          <or><if var="parse" relation="!contains" value="polar(*)"/><if var="parse" relation="contains" value="asking"/></or>
          <collect var="Declared" value="{Sort}({I},{V})">
            <if var="content" relation="contains" value="answer({S},{V})"/>
            <or>
              <if var="focus" relation="contains" value="shown({S},*)"/>
              <if var="belief" relation="contains" value="{S}({V})"/>
            </or>
            <if var="content" relation="!contains" value="expected"/>
            <if var="signature" relation="contains" value="{S}(*,{Sort},{I})"/>
          </collect>
          <collect var="Repeated" value="{F}">
            <if var="speaker" value="u"/>
            <or><if var="qud[max-qud].fec" relation="contains" value="{F}"/><let var="F" value="{qud[max-qud].q}"/></or>
            <if var="Constituent" relation="in" value="arguments({F})"/>
            <if var="words" relation="contains" value="{Constituent}"/>
          </collect>
          <collect var="Whole" value="firstOf({Polar},said(X1))">
            <if var="speaker" value="u"/>
            <if var="parse" relation="contains" value="asking"/>
            <if var="max-qud" var2="qud.size"/>
            <or>
              <if var="content" relation="!contains" value="(answer|act)(*)"/>
              <if var="content" relation="contains" value="queried"/>
              <if var="a_m" value="Assert(*)"/>
            </or>
            <collect var="Polar" value="{qud[max-qud].q}"><if var="max-qud" var2="polar-qud"/></collect>
          </collect>
          <let var="Q" value="firstOf({Repeated},{Declared},{Whole})"/>
          <collect var="Note" value="assumed"><if var="Repeated" value="[]"/><if var="Declared" value="[]"/></collect>
          <collect var="Fec" value="fec({Q})"><if var="speaker" value="m"/></collect>
          <collect var="Meant" value="meaning(lastOf(arguments({Q})),X1)"><if var="Note" value="[]"/></collect>
        </condition>
        <effect prob="theta_confirming">
          <set var="reading^t" value="[act(Ask({Q})), {Fec}, {Note}]" exclusive="false"/>
        </effect>
        <effect prob="1-theta_confirming">
          <set var="reading^t" value="[act(Ask(firstOf({Meant},{Q}))), {Fec}, {Note}]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- What the system has just denied, or else the user's last question, is asked again with the new value. -->
    <rule id="what-about">
      <case>
        <condition>
          <if var="parse" relation="contains" value="about"/>
          <if var="content" relation="contains" value="answer(*)"/>
          <if var="nsu_a" value="(NoNsu|Sluice)"/>
          <collect var="Denied" value="{P}({Args})"><if var="a_m" value="Assert(Neg({P})({Args}))"/></collect>
          <collect var="Asked" value="{Q}">
            <if var="a_u" relation="contains" value="Ask({Q})"/>
            <if var="Q" relation="!=" value="(said|meaning|reason)(*)"/>
          </collect>
        </condition>
        <effect>
          <set var="reading^t" value="content" exclusive="false"/>
          <set var="reading^t" value="act(Ask(firstOf({Denied},{Asked})))" exclusive="false"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
