<!--
  A turn is also evidence about earlier ones. These rules weigh the joint state of old answers and new readings. Where a
  likelihood is divided by its mean, the reading itself keeps the probability that the understander gave it.
-->
<domain namespace="probdial">
  <model id="hypotheses" trigger="parsed^t">
    <!-- Of several hypotheses, one that makes sense here is likelier than the recogniser knows. -->
    <rule id="makes-sense">
      <condition><if var="sense" value="{Likelihood}"/></condition>
      <effect><weigh likelihood="{Likelihood}"/></effect>
    </rule>

    <!-- The task that the user now picks is the one that they meant, so the answers that came with it stand. -->
    <rule id="meant-task">
      <condition>
        <if var="prompt" relation="contains" value="offeredTask({T})"/>
        <if var="reading" relation="contains" value="start({T})"/>
        <collect var="Others" value="{Other}"><holds value="task({Other})"/><if var="Other" relation="!=" value="{T}"/></collect>
        <likeliest var="T" of="task" except="{Others}" probability="P"/>
        <first>
          <and><if var="task" value="{T}"/><let var="Likelihood" value="1"/></and>
          <let var="Likelihood" value="0.02"/>
        </first>
      </condition>
      <effect><weigh likelihood="{Likelihood}/(0.02+0.98*{P})"/></effect>
    </rule>
  </model>

  <model id="evidence" trigger="meaning^t">
    <!-- A repeated answer is more evidence about one value. But nobody says "No, Boston" to "Boston?", or changes it to Boston. -->
    <rule id="repeated">
      <case>
        <condition>
          <if var="sense" relation="!=" value="None"/>
          <if var="current" value="{T}"/>
          <if var="meaning^t" relation="contains" value="tell({Q},{V})"/>
          <if var="meaning^t" relation="!contains" value="(no|pooled)"/>
          <if var="nsu_u" relation="!=" value="HelpReject"/>
          <if var="move" relation="!=" value="Ask(change(*))"/>
          <if var="answer({T},{Q})" value="{V}"/>
        </condition>
        <effect><weigh likelihood="10"/></effect>
      </case>
      <case>
        <condition>
          <if var="sense" relation="!=" value="None"/>
          <if var="current" value="{T}"/>
          <if var="belief" relation="contains" value="{Q}({V})"/>
          <if var="meaning^t" relation="contains" value="tell({Q},{V})"/>
          <or>
            <if var="meaning^t" relation="contains" value="no"/>
            <if var="nsu_u" value="HelpReject"/>
            <if var="move" value="Ask(change(*))"/>
          </or>
        </condition>
        <effect><weigh likelihood="0.1"/></effect>
      </case>
    </rule>

    <!-- A recogniser repeats its mistakes far more often than a user comes back to a value that they have refused. -->
    <rule id="refused-again">
      <condition>
        <if var="sense" relation="!=" value="None"/>
        <first>
          <and>
            <if var="meaning^t" relation="contains" value="tell({Q},{V})"/>
            <if var="marks" relation="contains" value="refused({addressed},{Q},{V})"/>
          </and>
        </first>
      </condition>
      <effect><weigh likelihood="0.05"/></effect>
    </rule>

    <!-- A no to a doubtful value makes its rivals likelier. -->
    <rule id="denied">
      <condition>
        <if var="current" value="{T}"/>
        <if var="meaning^t" relation="contains" value="deny({Q},{V})"/>
        <if var="meaning^t" relation="!contains" value="tell({Q},*)"/>
        <likeliest var="V" of="answer({T},{Q})" probability="P"/>
        <if var="P" relation="&lt;" value="0.9"/>
        <first>
          <and><if var="answer({T},{Q})" value="{V}"/><let var="Likelihood" value="0.02"/></and>
          <let var="Likelihood" value="1"/>
        </first>
      </condition>
      <effect><weigh likelihood="{Likelihood}/(1-0.98*{P})"/></effect>
    </rule>
  </model>
</domain>
