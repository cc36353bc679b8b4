<!-- How a fragment resolves is evidence about the context. `probdial learn` fits the thesis's constants through these. -->
<domain namespace="probdial">
  <model id="fit" trigger="moves">
    <!-- An assertion that the user takes up had entered the QUD. -->
    <rule id="taken-up">
      <condition>
        <if var="move" value="Assert({P})"/>
        <if var="P" relation="!=" value="unparsed(*)"/>
        <if var="nsu_u" value="(Ack|RepAck|FactMod|Sluice|CE)"/>
        <if var="qud[max-qud].q" relation="!=" value="{P}"/>
      </condition>
      <effect><weigh likelihood="0.001"/></effect>
    </rule>

    <!-- Of several open questions, the one that the user answers was the salient one. -->
    <rule id="salient">
      <condition>
        <likeliest var="Size" of="qud.size"/>
        <if var="Size" relation="&gt;" value="1"/>
        <if var="moves" relation="contains" value="answer({Q},*)"/>
        <if var="prompt" relation="contains" value="asked({Q})"/>
        <if var="qud[max-qud].q" value="{Issue}"/>
        <none><if var="moves" relation="contains" value="answer({Other},*)"/><holds value="raises({current},{Issue},{Other})"/></none>
      </condition>
      <effect><weigh likelihood="0.02"/></effect>
    </rule>
  </model>

  <!-- A yes/no question that is answered twice shows what the first answer, such as "probably", was worth. -->
  <model id="second-answer" trigger="meaning^t">
    <rule id="second-answer">
      <condition>
        <if var="move" value="Ask({Issue})"/>
        <holds value="raises({current},{Issue},{Q})"/>
        <holds value="proposition({current},{Q},{Issue})"/>
        <likeliest var="Before" of="answer({current},{Q})" except="[]" probability="P"/>
        <if var="P" relation="&gt;" value="0.1"/>
        <if var="meaning^t" relation="contains" value="tell({Q},{V})"/>
        <if var="answer({current},{Q})" value="{Old}"/>
        <first>
          <and><if var="Old" value="{V}"/><let var="Likelihood" value="3"/></and>
          <let var="Likelihood" value="0.3"/>
        </first>
      </condition>
      <effect><weigh likelihood="{Likelihood}"/></effect>
    </rule>
  </model>
</domain>
