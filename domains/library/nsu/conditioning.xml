<!--
  The resolution as evidence. Each rule weighs the joint state of hypothesis, class, max-qud and facts by how likely
  a speaker is to have meant that. The engine ignores likelihoods that would leave nothing possible.
-->
<domain>
  <model id="fit" trigger="reading^t">
    <rule id="resolves">
      <!-- Mass that the recogniser left to nothing stays there. -->
      <case>
        <condition><or><if var="speaker" value="m"/><if var="words" value="None"/></or></condition>
        <effect><weigh likelihood="1"/></effect>
      </case>
      <!-- A sentence may be about something that the domain does not know. -->
      <case>
        <condition>
          <if var="reading^t" value="[]"/>
          <if var="nsu_a" value="NoNsu"/>
          <if var="parse" relation="!contains" value="(bare|*(*))"/>
        </condition>
        <effect><weigh likelihood="0.3"/></effect>
      </case>
      <!-- A class whose rule finds nothing to resolve against loses its probability to those that do. -->
      <case>
        <condition><if var="reading^t" value="[]"/></condition>
        <effect><weigh likelihood="0"/></effect>
      </case>
      <!-- A yes or a no belongs to the latest polar question. -->
      <case>
        <condition>
          <if var="parse" relation="contains" value="polar(*)"/>
          <if var="max-qud" relation="&lt;" var2="polar-qud"/>
        </condition>
        <effect><weigh likelihood="0"/></effect>
      </case>
      <case>
        <condition><if var="content" relation="contains" value="unlisted"/></condition>
        <effect><weigh likelihood="0.1"/></effect>
      </case>
      <!-- Questions get answers, and statements acknowledgements. -->
      <case>
        <condition>
          <or>
            <and><if var="nsu_a" value="(Ack|RepAck|FactMod)"/><if var="a_m" value="Ask(*)"/></and>
            <and><if var="nsu_a" value="(AffAns|RepAffAns)"/><if var="a_m" value="Assert(*)"/></and>
          </or>
        </condition>
        <effect><weigh likelihood="0.01"/></effect>
      </case>
      <case>
        <condition>
          <if var="nsu_a" value="NoNsu"/>
          <if var="parse" relation="contains" value="short"/>
          <if var="parse" relation="!contains" value="(about|act(*))"/>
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
          <let var="P" value="fieldOf({question({S})},whether)"/>
          <let var="Old" value="{fact({S})}"/>
          <if var="a_u" value="Assert({Answer})"/>
          <if var="Answer" value="({P}|Neg({S})({Args}))"/>
          <collect var="Agreeing" value="3"><if var="Old" relation="contains" value="{Answer}"/></collect>
          <let var="Likelihood" value="firstOf({Agreeing},0.3)"/>
        </condition>
        <effect><weigh likelihood="{Likelihood}"/></effect>
      </case>
    </rule>
  </model>

  <!-- People seldom change their minds, so what agrees with an earlier hypothesis bears both out. -->
  <model id="consistency" trigger="grounded^t">
    <rule id="consistent">
      <case>
        <condition>
          <if var="slot({S})" relation="!=" value="None"/>
          <if var="signature" relation="contains" value="{S}(*,{Sort},*)"/>
          <let var="Old" value="{slot({S})}"/>
          <if var="Old" relation="!=" value="any"/>
          <collect var="Value" value="{V}"><if var="Old" value="(before|after) {V}"/></collect>
          <let var="Said" value="firstOf({Value},{Old})"/>
          <let var="Facts" value="{fact({S})}"/>
          <if var="Facts" relation="!contains" value="{Sort}(*,{Said})"/>
          <!-- A read-back would tie every slot to every other. -->
          <if var="a_m" relation="!=" value="Ask(correct(*))"/>
        </condition>
        <effect><weigh likelihood="0.25"/></effect>
      </case>
    </rule>
  </model>
</domain>
