<!--
  The classes that supply a value (section 4.4.6, Filler, HelpReject, BareModPh and Conj). What the value answers
  is in `content` already; each rule says when its class is the right name for that.
-->
<domain>
  <!-- Only the question shows that "Smith" is a name, or "Bath" a place. -->
  <model id="plain-words" trigger="parse">
    <rule id="plain-answer">
      <case>
        <condition>
          <if var="words" relation="!=" value="*(*"/>
          <if var="parse" relation="contains" value="short"/>
          <let var="Core" value="trimWords({words},{markers},[its, it is, thats, thatll be, that would be, i think])"/>
          <if var="focus" relation="contains" value="asked({S})"/>
          <if var="signature" relation="contains" value="{S}({Kind},*,*)"/>
          <!-- "Good" and "Sweet" are surnames too. -->
          <or>
            <if var="parse" value="[short]"/>
            <and><if var="Kind" value="name"/><if var="parse" relation="contains" value="attitude(*)"/></and>
          </or>
        </condition>
        <effect><set var="answers" value="[answer({S},asKind({Kind},{Core})), assumed]" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <!-- "Plus one for my mother" goes on counting what was counted last. -->
  <model id="additions" trigger="parse">
    <rule id="more-of-the-same">
      <case>
        <condition>
          <if var="parse" relation="contains" value="and"/>
          <if var="parse" relation="!contains" value="(answer|ignore|act)(*)"/>
          <if var="words" value="(oh)? (and|plus) (another)? number({N}) *"/>
          <if var="words" relation="!contains" value="(thing|things|question|questions)"/>
          <if var="topic" relation="contains" value="{S}"/>
          <if var="signature" relation="contains" value="{S}(number,*)"/>
        </condition>
        <effect><set var="answers" value="answer({S},{N})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="head-count">
      <case>
        <condition>
          <if var="parse" relation="contains" value="heads({N})"/>
          <if var="signature" relation="contains" value="{S}(number,*)"/>
          <let var="Record" value="{question({S})}"/>
          <if var="Record" relation="contains" value="adds-up"/>
        </condition>
        <effect><set var="answers" value="answer({S},{N})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="values" trigger="content">
    <!-- A Filler answers the question that an unfinished utterance leaves open. -->
    <rule id="shortAns">
      <case>
        <condition>
          <if var="nsu_a" value="(ShortAns|Filler)"/>
          <if var="content" relation="contains" value="expected"/>
          <or><if var="nsu_a" value="ShortAns"/><if var="qud[max-qud].utt" relation="!contains" value="?"/></or>
        </condition>
        <effect><set var="reading^t" value="content" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- A question that the author has not declared takes the words themselves, as in the thesis. -->
    <rule id="shortAns-undeclared">
      <case>
        <condition>
          <if var="nsu_a" value="(ShortAns|Filler)"/>
          <if var="parse" relation="!contains" value="(polar|modal|attitude|quantifier|wh|act|pick)(*)"/>
          <if var="focus" relation="!contains" value="asked(*)"/>
          <if var="qud[max-qud].q" value="{P}(*)"/>
          <not><let var="Record" value="{question({P})}"/></not>
          <let var="X" value="firstOf(variablesOf({qud[max-qud].q}))"/>
          <if var="words" relation="!=" value="(silence|unheard)()"/>
          <collect var="Named" value="{V}">
            <let var="Term" value="firstOf(terms({words}))"/>
            <if var="Term" value="*({V})"/>
          </collect>
          <let var="Answer" value="firstOf({Named},{words})"/>
          <collect var="Fec" value="fec(substitute({F},{X},{Answer}))">
            <if var="qud[max-qud].fec" relation="contains" value="{F}"/>
            <if var="X" relation="in" value="arguments({F})"/>
          </collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Assert(substitute({qud[max-qud].q},{X},{Answer}))), {Fec}]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- "Any" and "None". "I don't know" leaves a wh-question as open as "any" does. -->
    <rule id="shortAns-quantified">
      <case>
        <condition>
          <or>
            <if var="parse" relation="contains" value="quantifier({Quantifier})"/>
            <and>
              <if var="parse" relation="contains" value="modal(possibly)"/>
              <if var="polar-qud" value="-1"/>
              <let var="Quantifier" value="any"/>
            </and>
            <and>
              <if var="nsu_a" value="(ShortAns|Reject)"/>
              <if var="content" relation="contains" value="unlisted"/>
              <if var="words" relation="contains" value="(any|whatever|whichever|care|mind|(not|doesnt) matter|same|preference)"/>
              <let var="Quantifier" value="any"/>
            </and>
          </or>
          <if var="nsu_a" value="(ShortAns|Filler|Reject|NoNsu)"/>
          <collect var="Declared" value="{S}(any)"><if var="focus" relation="contains" value="asked({S})"/></collect>
          <collect var="Other" value="substitute({qud[max-qud].q},{X},any)">
            <let var="X" value="firstOf(variablesOf({qud[max-qud].q}))"/>
          </collect>
          <let var="P" value="firstOf({Declared},{Other})"/>
          <collect var="Denied" value="negate({P})"><if var="Quantifier" value="no"/></collect>
        </condition>
        <effect><set var="reading^t" value="act(Assert(firstOf({Denied},{P})))" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "The cheaper one", "the second" or "the 9:15", where the FECs list options as option(X1,F2). -->
    <rule id="choice">
      <case>
        <condition>
          <if var="nsu_a" value="(ShortAns|NoNsu)"/>
          <if var="qud[max-qud].fec" relation="contains" value="option(*)"/>
          <let var="Fec" value="{qud[max-qud].fec}"/>
          <collect var="Options" value="{O}"><if var="Fec" relation="contains" value="option(*,{O})"/></collect>
          <collect var="Extreme" value="{E}">
            <if var="parse" relation="contains" value="pick({End},{Attribute})"/>
            <if var="Fec" relation="contains" value="{Attribute}({E},{V})"/>
            <collect var="Beyond" value="{W}">
              <if var="Fec" relation="contains" value="{Attribute}(*,{W})"/>
              <or>
                <and><if var="End" value="least"/><if var="W" relation="&lt;" value="{V}"/></and>
                <and><if var="End" value="most"/><if var="W" relation="&gt;" value="{V}"/></and>
              </or>
            </collect>
            <if var="Beyond" value="[]"/>
          </collect>
          <collect var="Ranked" value="memberAt({Options},{N})">
            <if var="words" relation="contains" value="ordinal({N})"/>
          </collect>
          <!-- With no noun after them, these words are marked as a date or not at all. -->
          <collect var="First" value="firstOf({Options})"><if var="u_u" relation="contains" value="(first|former)"/></collect>
          <collect var="Second" value="memberAt({Options},2)"><if var="u_u" relation="contains" value="second"/></collect>
          <collect var="Last" value="lastOf({Options})">
            <if var="words" relation="contains" value="(last|latter|other) (one)?"/>
          </collect>
          <collect var="Described" value="{D}">
            <if var="Term" relation="in" value="terms({words})"/>
            <if var="Term" value="*({Mention})"/>
            <if var="Fec" relation="contains" value="*({D},{Mention})"/>
          </collect>
          <let var="Chosen" value="firstOf({Extreme},{Ranked},{Described},{First},{Second},{Last})"/>
          <let var="X" value="firstOf(variablesOf({qud[max-qud].q}))"/>
          <collect var="About" value="fec({F})">
            <if var="F" relation="in" value="{Fec}"/>
            <if var="F" value="*({Chosen},*)"/>
          </collect>
        </condition>
        <effect>
          <set var="reading^t" value="[act(Assert(substitute({qud[max-qud].q},{X},{Chosen}))), {About}, instead]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- `content` denies the value that the antecedent showed, and asserts the new one. -->
    <rule id="helpReject">
      <case>
        <condition>
          <if var="nsu_a" value="HelpReject"/>
          <if var="parse" relation="!contains" value="(and|about)"/>
          <or>
            <if var="content" relation="contains" value="(corrects|revises)(*)"/>
            <and>
              <if var="parse" relation="contains" value="polar(no)"/>
              <if var="content" relation="contains" value="answer(*)"/>
            </and>
          </or>
        </condition>
        <effect><set var="reading^t" value="content" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "Yes, Austin" corrects Boston as surely as "No, Austin" does, whatever class its first word suggests. -->
    <rule id="correction">
      <case>
        <condition>
          <if var="content" relation="contains" value="(corrects|revises)(*)"/>
          <if var="parse" relation="contains" value="polar(*)"/>
          <if var="nsu_a" value="(AffAns|RepAffAns|Reject|ShortAns)"/>
        </condition>
        <effect><set var="reading^t" value="content" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="bareModPh">
      <case>
        <condition>
          <if var="nsu_a" value="BareModPh"/>
          <if var="content" relation="contains" value="answer(*)"/>
          <if var="content" relation="!contains" value="(expected|echo|queried|corrects(*))"/>
          <if var="parse" relation="!contains" value="(and|polar(*))"/>
        </condition>
        <effect><set var="reading^t" value="content" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- Where the question `adds-up`, `content` has the total. -->
    <rule id="conj">
      <case>
        <condition>
          <if var="nsu_a" value="Conj"/>
          <if var="parse" relation="contains" value="and"/>
          <if var="content" relation="contains" value="answer(*)"/>
        </condition>
        <effect><set var="reading^t" value="content" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
