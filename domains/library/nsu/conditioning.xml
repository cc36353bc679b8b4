<!--
  The resolution as evidence. Each rule weighs the joint state of hypothesis, class, max-qud and facts by how likely
  a speaker is to have meant that. The engine ignores likelihoods that would leave nothing possible.
-->
<domain>
  <model id="fit" trigger="reading^t">
    <rule id="resolves">
      <case>
        <condition><or><if var="reading^t" relation="!=" value="[]"/><if var="speaker" value="m"/></or></condition>
        <effect><weigh likelihood="1"/></effect>
      </case>
      <!-- A sentence may be about something that the domain does not know. -->
      <case>
        <condition>
          <if var="nsu_a" value="NoNsu"/>
          <if var="parse" relation="!contains" value="(bare|(polar|modal|attitude|quantifier|wh|pick|act|answer|ignore|
              bound)(*))"/>
          <if var="words" relation="!=" value="unheard()"/>
        </condition>
        <effect><weigh likelihood="0.3"/></effect>
      </case>
      <!-- So may words that nobody knows. They are no yes merely because every likelier class found nothing. -->
      <case>
        <condition>
          <if var="content" relation="contains" value="unlisted"/>
          <if var="content" relation="!contains" value="answer(*)"/>
          <if var="a_m" value="Ask(*)"/>
        </condition>
        <effect><weigh likelihood="0.05"/></effect>
      </case>
      <!-- A class whose rule finds nothing to resolve against loses its probability to those that do. -->
      <case><effect><weigh likelihood="0"/></effect></case>
    </rule>

    <!--
      So the hypotheses compete with each other alone. The mass that the recogniser gave to none of them comes back
      here, as the chance that the act is void.
    -->
    <rule id="doubt" priority="0">
      <case>
        <condition><if var="speaker" value="u"/><if var="heard" relation="&lt;" value="0.99"/></condition>
        <effect prob="1-{heard}"><clear var="a_u"/><set var="new-fec" value="[]"/><set var="told" value="[]"/></effect>
      </case>
    </rule>

    <!-- A yes or a no belongs to the latest polar question. -->
    <rule id="latest-polar">
      <case>
        <condition>
          <if var="max-qud" relation="&lt;" var2="polar-qud"/>
          <if var="parse" relation="contains" value="polar(*)"/>
        </condition>
        <effect><weigh likelihood="0"/></effect>
      </case>
    </rule>

    <!-- A reading that no listed word bears out, and still less so if it would answer a question. -->
    <rule id="assumed">
      <case>
        <condition>
          <if var="reading^t" relation="!=" value="[]"/>
          <or>
            <if var="reading^t" relation="contains" value="assumed"/>
            <if var="content" relation="contains" value="assumed"/>
          </or>
          <collect var="Answering" value="0.15">
            <if var="a_m" value="Ask(*)"/>
            <if var="reading^t" relation="!contains" value="act(Ask(*))"/>
          </collect>
          <let var="Likelihood" value="firstOf({Answering},0.4)"/>
        </condition>
        <effect><weigh likelihood="{Likelihood}"/></effect>
      </case>
    </rule>

    <!-- Questions get answers, and statements acknowledgements. -->
    <rule id="adjacency">
      <case>
        <condition>
          <if var="content" relation="!contains" value="unlisted"/>
          <or>
            <and><if var="nsu_a" value="(Ack|RepAck|FactMod)"/><if var="a_m" value="Ask(*)"/></and>
            <and><if var="nsu_a" value="(AffAns|RepAffAns)"/><if var="a_m" value="Assert(*)"/></and>
          </or>
        </condition>
        <effect><weigh likelihood="0.01"/></effect>
      </case>
    </rule>

    <!-- A few words are more likely a fragment than a sentence. -->
    <rule id="brevity">
      <case>
        <condition>
          <if var="parse" relation="contains" value="short"/>
          <if var="parse" relation="!contains" value="(about|act(*))"/>
          <if var="nsu_a" value="NoNsu"/>
        </condition>
        <effect><weigh likelihood="0.3"/></effect>
      </case>
    </rule>

    <!-- Nobody says "No, Boston" to "Boston?". -->
    <rule id="coherent">
      <case>
        <condition>
          <if var="parse" relation="contains" value="polar(no)"/>
          <if var="content" relation="contains" value="echo"/>
        </condition>
        <effect><weigh likelihood="0.05"/></effect>
      </case>
    </rule>

    <!-- Nor does anyone break in to tell the system what it has just said, unless it asked about that alone. -->
    <rule id="informative">
      <case>
        <condition>
          <if var="content" relation="contains" value="told({S}({V}))"/>
          <if var="belief" relation="contains" value="{S}({V})"/>
          <if var="content" relation="!contains" value="(expected|queried|(corrects|revises)(*))"/>
          <if var="parse" relation="contains" value="polar(*)"/>
          <if var="a_m" value="Ask({P}(*))"/>
          <if var="signature" relation="!contains" value="{S}(*,{P},*)"/>
        </condition>
        <effect><weigh likelihood="0.1"/></effect>
      </case>
    </rule>

    <!-- An answer goes to the open question that it fits, even an older one. -->
    <rule id="fits">
      <case>
        <condition><if var="speaker" value="u"/><if var="content" relation="contains" value="guessed"/></condition>
        <effect><weigh likelihood="0.02"/></effect>
      </case>
    </rule>
  </model>

  <!-- A polar question that is answered twice shows what the first answer, such as "probably", was worth. -->
  <model id="second-answer" trigger="a_u">
    <rule id="second-answer">
      <case>
        <condition>
          <if var="a_m" value="Ask({S}({Args}))"/>
          <let var="Old" value="{fact({S})}"/>
          <if var="a_u" value="Assert({Answer})"/>
          <if var="Answer" value="({S}|Neg({S}))({Args})"/>
          <collect var="Agreeing" value="3"><if var="Old" relation="contains" value="{Answer}"/></collect>
          <let var="Likelihood" value="firstOf({Agreeing},0.3)"/>
        </condition>
        <effect><weigh likelihood="{Likelihood}"/></effect>
      </case>
    </rule>
  </model>

  <!-- A check seldom changes a mind, so an answer that agrees with an earlier hypothesis bears both out. -->
  <model id="consistency" trigger="grounded^t">
    <rule id="consistent">
      <case>
        <condition>
          <if var="a_m" value="Ask({Sort}({I},*))"/>
          <let var="S" value="fieldOf({owners},{I})"/>
          <let var="Old" value="{slot({S})}"/>
          <collect var="Bounded" value="{V}"><if var="Old" value="(before|after) {V}"/></collect>
          <let var="Said" value="firstOf({Bounded},{Old})"/>
          <let var="Facts" value="{fact({S})}"/>
          <if var="Facts" relation="!contains" value="{Sort}(*,{Said})"/>
        </condition>
        <effect><weigh likelihood="0.25"/></effect>
      </case>
    </rule>
  </model>
</domain>
