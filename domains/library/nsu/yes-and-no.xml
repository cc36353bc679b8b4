<!--
  The classes that take up their antecedent as a whole (sections 4.4.1 to 4.4.4, and FactMod).
  A yes or no at the head of a full sentence is resolved by the same rules, and `content` then adds the rest.
  Where no listed word bears the class out, its rule still gives the usual reading, marked as `assumed`.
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
            <and>
              <if var="nsu_a" value="Ack"/>
              <if var="parse" relation="contains" value="act(Thank())"/>
              <if var="a_m" value="Assert(*)"/>
            </and>
          </or>
          <not><if var="nsu_a" value="NoNsu"/><if var="parse" relation="contains" value="(asking|attitude(*))"/></not>
          <if var="max-qud" relation="&gt;" value="0"/>
          <or><if var="u_m" value="None"/><if var="qud[max-qud].utt" var2="u_m"/></or>
          <!-- "Okay" can agree to a polar question, but answers no other. -->
          <or>
            <if var="a_m" relation="!=" value="Ask(*)"/>
            <and><if var="nsu_a" relation="!=" value="NoNsu"/><if var="max-qud" var2="polar-qud"/></and>
          </or>
          <collect var="Rest" value="content">
            <if var="content" relation="!contains" value="(echo|unlisted|act(Thank()))"/>
          </collect>
          <collect var="Note" value="assumed"><if var="content" relation="contains" value="unlisted"/></collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Accept()), {Rest}, {Note}]" exclusive="false"/>
          <set var="reading^t" value="fec({qud[max-qud].fec})" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- "$240" or "At 9:15, right" repeats part of a statement, and so asks for nothing. -->
    <rule id="repAck">
      <case>
        <condition>
          <if var="a_m" value="Assert(*)"/>
          <if var="parse" relation="!contains" value="(asking|and|about|polar(no)|(act|wh|modal|quantifier)(*))"/>
          <or>
            <if var="parse" relation="!contains" value="pick(*)"/>
            <and><if var="nsu_a" value="RepAck"/><if var="u_m" relation="contains" value="(cheaper|earlier|later)"/></and>
          </or>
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
          <!-- "Twenty" repeats $20, and "eight" 8 p.m. -->
          <collect var="New" value="{Term}">
            <if var="Term" relation="in" value="terms({words})"/>
            <if var="Term" relation="!in" value="{Heard}"/>
            <collect var="Same" value="{V}">
              <if var="Heard" relation="contains" value="{Kind}({V})"/>
              <if var="V" value="asKind({Kind},{Term})"/>
            </collect>
            <if var="Same" value="[]"/>
            <not><if var="Term" value="name(*)"/><if var="nsu_a" value="RepAck"/></not>
          </collect>
          <if var="New" value="[]"/>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Accept()), fec({qud[max-qud].fec}), instead]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- Where no word shows the attitude, a denial is bad news and the rest is neither good nor bad. -->
    <rule id="factMod">
      <case>
        <condition>
          <if var="a_m" relation="!=" value="Ask(*)"/>
          <or>
            <and><if var="nsu_a" value="(FactMod|NoNsu)"/><if var="parse" relation="contains" value="attitude(*)"/></and>
            <and><if var="nsu_a" value="FactMod"/><if var="parse" relation="contains" value="hint(attitude,*)"/></and>
            <and><if var="nsu_a" value="FactMod"/><if var="content" relation="contains" value="unlisted"/></and>
          </or>
          <collect var="Attitudes" value="{A}">
            <if var="parse" relation="contains" value="(attitude({A})|hint(attitude,{A}))"/>
          </collect>
          <collect var="Bad" value="negative">
            <or><if var="a_m" value="Assert(Neg(*"/><if var="words" relation="contains" value="(too|bit)"/></or>
          </collect>
          <collect var="Note" value="assumed"><if var="Attitudes" value="[]"/></collect>
          <if var="max-qud" relation="&gt;" value="0"/>
          <or><if var="u_m" value="None"/><if var="qud[max-qud].utt" var2="u_m"/></or>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Accept(firstOf({Attitudes},{Bad},neutral))), {Note}, instead]" exclusive="false"/>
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
              <if var="words" relation="!contains" value="(no|not|nothing|never)"/>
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
          <or>
            <if var="content" relation="!contains" value="corrects({Q})"/>
            <if var="content" relation="contains" value="unlisted"/>
          </or>
          <collect var="Rest" value="content">
            <if var="content" relation="!contains" value="(echo|unlisted)"/>
          </collect>
          <collect var="Note" value="assumed"><if var="content" relation="contains" value="unlisted"/></collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Assert({Q})), {Rest}, {Note}]" exclusive="false"/>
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
          <not><if var="parse" relation="contains" value="attitude(*)"/><if var="a_m" value="Assert(*)"/></not>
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
          <collect var="Note" value="assumed"><if var="content" relation="contains" value="unlisted"/></collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Assert(negate({Q}))), {Fec}, firstOf({Note},content)]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- A hedge that no list has leans the way of its "not" or its "so", and otherwise leaves the matter open. -->
    <rule id="propMod">
      <case>
        <condition>
          <or>
            <if var="nsu_a" value="PropMod"/>
            <and><if var="nsu_a" value="NoNsu"/><if var="parse" relation="!contains" value="polar(*)"/></and>
          </or>
          <collect var="Listed" value="{L}"><if var="parse" relation="contains" value="modal({L})"/></collect>
          <collect var="Note" value="assumed">
            <if var="nsu_a" value="PropMod"/>
            <if var="content" relation="contains" value="unlisted"/>
          </collect>
          <collect var="Leaning" value="firstOf({Against},{For},possibly)">
            <if var="Note" relation="!=" value="[]"/>
            <collect var="Against" value="unlikely">
              <if var="words" relation="contains" value="(not|dont|cant|wont|wouldnt|doubt|hardly|scarcely)"/>
            </collect>
            <collect var="For" value="probably">
              <if var="words" relation="contains" value="(so|likely|should|ought|bound|sure|certain)"/>
            </collect>
          </collect>
          <let var="M" value="firstOf({Listed},{Leaning})"/>
          <if var="max-qud" var2="polar-qud"/>
          <if var="qud[max-qud].q" value="{P}({Args})"/>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Assert(PropRel_{M}({P})({Args}))), firstOf({Note},content)]" exclusive="false"/>
          <set var="reading^t" value="fec({qud[max-qud].fec})" exclusive="false"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
