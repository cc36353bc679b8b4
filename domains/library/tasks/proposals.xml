<!--
  A stage between the read-back and Complete(). An author's rule on `belief` names an issue in proposal^t, such as
  book(F3), and describes it in details^t. Once the answers are `agreed`, that issue is asked, and its yes completes the task.
-->
<domain namespace="probdial">
  <define head="proposing({Issue})">
    <likeliest var="Issue" of="proposal^t"/>
    <or><if var="agreed" value="{belief}"/><none><holds value="confirms({current})"/></none></or>
  </define>

  <!-- One with an unknown, such as choose(X1), takes no yes. -->
  <define head="bindingProposal({Issue})">
    <if var="proposal" value="{Issue}"/>
    <let var="Unknowns" value="variablesOf({Issue})"/>
    <if var="Unknowns" value="[]"/>
  </define>

  <model id="proposal" trigger="reviewed^t">
    <rule id="proposal">
      <condition>
        <optional><likeliest var="Issue" of="proposal^t"/></optional>
        <optional><likeliest var="Details" of="details^t"/></optional>
      </condition>
      <effect>
        <clear var="proposal"/><set var="proposal" value="{Issue}"/>
        <clear var="details"/><set var="details" value="{Details}"/>
      </effect>
    </rule>
  </model>

  <model id="agreed" trigger="a_m" keep="true">
    <rule id="agreed">
      <case>
        <condition><if var="a_m" value="Ask({proposal})"/></condition>
        <effect><set var="agreed" value="{belief}"/></effect>
      </case>
      <case>
        <condition><if var="agreed" relation="!=" value="None"/><if var="a_m" value="(Ask(correct(*))|Cancel()|Restart())"/></condition>
        <effect><clear var="agreed"/></effect>
      </case>
    </rule>
  </model>
</domain>
