<!--
  The classes that take up their antecedent as a whole (sections 4.4.1 to 4.4.4, and FactMod).
  A yes or no at the head of a full sentence is resolved by the same rules, and `content` then adds the rest.
-->
<domain>
  <model id="yes-and-no" trigger="content">
    <rule id="ack">
      <case>
        <condition>
          <if var="nsu_a" value="(Ack|RepAck|NoNsu)"/>
          <or>
            <if var="parse" relation="contains" value="polar(yes)"/>
            <and><if var="nsu_a" value="(Ack|RepAck)"/><if var="content" relation="contains" value="unlisted"/></and>
            <and><if var="nsu_a" value="RepAck"/><if var="content" relation="contains" value="echo"/></and>
          </or>
          <not><if var="nsu_a" value="NoNsu"/><if var="parse" relation="contains" value="attitude(*)"/></not>
          <if var="max-qud" relation="&gt;" value="0"/>
          <or><if var="u_m" value="None"/><if var="qud[max-qud].utt" var2="u_m"/></or>
          <!-- "Okay" can agree to a polar question, but answers no other. -->
          <or>
            <if var="a_m" relation="!=" value="Ask(*)"/>
            <and><if var="nsu_a" relation="!=" value="NoNsu"/><if var="max-qud" var2="polar-qud"/></and>
          </or>
          <collect var="Rest" value="content"><if var="content" relation="!contains" value="echo"/></collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Accept()), {Rest}]" exclusive="false"/>
          <set var="reading^t" value="fec({qud[max-qud].fec})" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- "$240" or "At 9:15, right" repeats part of a statement, and so asks for nothing. -->
    <rule id="repAck">
      <case>
        <condition>
          <if var="a_m" value="Assert(*)"/>
          <if var="parse" relation="!contains" value="(asking|and|about|(polar(no)|(act|wh|modal|quantifier|
              pick)(*)))"/>
          <if var="speaker" value="u"/>
          <or>
            <if var="nsu_a" value="RepAck"/>
            <and>
              <if var="nsu_a" value="(Ack|NoNsu)"/>
              <if var="parse" relation="contains" value="short"/>
              <if var="words" value="*(*"/>
            </and>
          </or>
          <if var="qud[max-qud].utt" var2="u_m"/>
          <let var="Heard" value="terms(mentions({u_m}))"/>
          <let var="Said" value="terms({words})"/>
          <let var="New" value="{Said}-{Heard}"/>
          <if var="New" value="[]"/>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Accept()), fec({qud[max-qud].fec}), instead]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <rule id="factMod">
      <case>
        <condition>
          <if var="nsu_a" value="(FactMod|NoNsu)"/>
          <collect var="Attitudes" value="{A}"><if var="parse" relation="contains" value="attitude({A})"/></collect>
          <or>
            <if var="Attitudes" relation="!=" value="[]"/>
            <and><if var="nsu_a" value="FactMod"/><if var="content" relation="contains" value="unlisted"/></and>
          </or>
          <if var="a_m" relation="!=" value="Ask(*)"/>
          <if var="max-qud" relation="&gt;" value="0"/>
          <or><if var="u_m" value="None"/><if var="qud[max-qud].utt" var2="u_m"/></or>
        </condition>
        <effect>
          <set var="reading^t" value="act(Accept(firstOf({Attitudes},neutral)))" exclusive="false"/>
          <set var="reading^t" value="fec({qud[max-qud].fec})" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <rule id="affAns">
      <case>
        <condition>
          <or>
            <and>
              <if var="nsu_a" value="(AffAns|RepAffAns)"/>
              <if var="parse" relation="contains" value="polar(yes)"/>
            </and>
            <and>
              <if var="nsu_a" value="(AffAns|RepAffAns)"/>
              <if var="content" relation="contains" value="unlisted"/>
            </and>
            <and><if var="nsu_a" value="RepAffAns"/><if var="content" relation="contains" value="echo"/></and>
            <!-- "Yes, that works", or "Great" to an offer. -->
            <and>
              <if var="nsu_a" value="(NoNsu|FactMod)"/>
              <if var="parse" relation="contains" value="polar(yes)"/>
              <if var="a_m" relation="!=" value="Assert(*)"/>
            </and>
          </or>
          <if var="max-qud" var2="polar-qud"/>
          <let var="Q" value="{qud[max-qud].q}"/>
          <!-- "Yes, Austin" does not confirm Boston. -->
          <not><if var="content" relation="contains" value="corrects({Q})"/></not>
          <collect var="Rest" value="content"><if var="content" relation="!contains" value="echo"/></collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Assert({Q})), {Rest}]" exclusive="false"/>
          <set var="reading^t" value="fec({qud[max-qud].fec})" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- negate() leaves a negative question as it is. A no with a correction denies that value alone: see helpReject. -->
    <rule id="reject">
      <case>
        <condition>
          <or>
            <and>
              <if var="nsu_a" value="(Reject|HelpReject|NoNsu)"/>
              <if var="parse" relation="contains" value="polar(no)"/>
            </and>
            <and><if var="nsu_a" value="Reject"/><if var="content" relation="contains" value="unlisted"/></and>
            <and>
              <if var="nsu_a" value="(Reject|FactMod|NoNsu)"/>
              <if var="parse" relation="contains" value="attitude(negative)"/>
              <if var="a_m" value="Ask(*)"/>
            </and>
          </or>
          <if var="content" relation="!contains" value="(corrects|revises)(*)"/>
          <not><if var="nsu_a" value="HelpReject"/><if var="content" relation="!contains" value="answer(*)"/></not>
          <if var="max-qud" var2="polar-qud"/>
          <let var="Q" value="{qud[max-qud].q}"/>
          <!-- "No, Boston" to "Boston?" says two things; the value counts. -->
          <not>
            <if var="content" relation="contains" value="echo"/>
            <if var="qud[max-qud].fec" relation="contains" value="{Q}"/>
          </not>
          <collect var="Fec" value="fec({qud[max-qud].fec})">
            <if var="content" relation="!contains" value="answer(*)"/>
          </collect>
        </condition>
        <effect><set var="reading^t" value="[act(Assert(negate({Q}))), {Fec}, content]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="propMod">
      <case>
        <condition>
          <if var="parse" relation="contains" value="modal({M})"/>
          <or>
            <if var="nsu_a" value="PropMod"/>
            <and><if var="nsu_a" value="NoNsu"/><if var="parse" relation="!contains" value="polar(*)"/></and>
          </or>
          <if var="max-qud" var2="polar-qud"/>
          <if var="qud[max-qud].q" value="{P}({Args})"/>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Assert(PropRel_{M}({P})({Args}))), content]" exclusive="false"/>
          <set var="reading^t" value="fec({qud[max-qud].fec})" exclusive="false"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
