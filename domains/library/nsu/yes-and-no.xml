<!-- The classes that take up their antecedent as a whole (sections 4.4.1 to 4.4.4, and FactMod). -->
<domain namespace="probdial">
  <!-- A yes or a no at the head of a full sentence does what the fragment would. -->
  <define head="affirms()">
    <first>
      <holds value="class((AffAns|RepAffAns))"/>
      <and><if var="moves" relation="contains" value="yes"/><holds value="class(NoNsu)"/><if var="move" relation="!=" value="Assert(*)"/></and>
    </first>
  </define>
  <define head="acknowledges()">
    <first>
      <holds value="class((Ack|RepAck))"/>
      <and><if var="moves" relation="contains" value="yes"/><holds value="class(NoNsu)"/><if var="move" value="Assert(*)"/></and>
    </first>
  </define>
  <define head="rejects()">
    <first>
      <holds value="class(Reject)"/>
      <and><if var="moves" relation="contains" value="no"/><holds value="class((NoNsu|HelpReject))"/></and>
    </first>
  </define>

  <declare>[modality(probably,PropRel_probably), modality(possibly,PropRel_possibly), modality(unlikely,PropRel_unlikely)]</declare>
  <declare>[modality(certainly,PropRel_certainly), modality(never,PropRel_never)]</declare>

  <define head="hedge({Modal})">
    <holds value="class(PropMod)"/>
    <first><if var="cues" relation="contains" value="(modal({Modal})|hint(modal({Modal})))"/></first>
  </define>

  <!-- What a yes would have told: the answer to a yes/no question, or the value that is checked. -->
  <define head="hedgesAnswer({Modal},{Told})">
    <holds value="hedge({Modal})"/>
    <if var="cues" relation="contains" value="modal(*)"/>
    <first>
      <and><holds value="checked({Q},{V})"/><let var="Told" value="tell({Q},{V})"/></and>
      <and><holds value="polar({Issue},*)"/><holds value="raises({current},{Issue},{Q})"/><let var="Told" value="tell({Q},yes)"/></and>
    </first>
  </define>

  <model id="yes-and-no" trigger="moves">
    <rule id="ack">
      <condition>
        <holds value="acknowledges()"/>
        <holds value="atMaxQud({Issue},{Fec})"/>
        <holds value="carried({Fec},{Items})"/>
      </condition>
      <effect><add var="meaning^t" value="[act(Accept()), {Items}]"/></effect>
    </rule>

    <!-- Where no word shows the attitude, a denial is bad news and the rest is neither good nor bad. -->
    <rule id="factMod">
      <condition>
        <holds value="class(FactMod)"/>
        <holds value="atMaxQud({Issue},{Fec})"/>
        <holds value="carried({Fec},{Items})"/>
        <first>
          <if var="cues" relation="contains" value="(attitude({Attitude})|hint(attitude({Attitude})))"/>
          <and><if var="Issue" value="Neg(*)(...)"/><let var="Attitude" value="negative"/></and>
          <let var="Attitude" value="neutral"/>
        </first>
      </condition>
      <effect><add var="meaning^t" value="[act(Accept({Attitude})), {Items}]"/></effect>
    </rule>

    <!-- "Yes, Austin" does not confirm Boston. -->
    <rule id="affAns">
      <condition>
        <holds value="affirms()"/>
        <holds value="polar({Issue},{Fec})"/>
        <none><holds value="corrects()"/><if var="prompt" relation="contains" value="stage(check)"/></none>
        <holds value="carried({Fec},{Items})"/>
      </condition>
      <effect><add var="meaning^t" value="[act(Assert({Issue})), {Items}]"/></effect>
    </rule>

    <!-- negate() leaves a negative question as it is. A no with a correction denies that value alone. -->
    <rule id="reject">
      <condition>
        <holds value="rejects()"/>
        <none><holds value="corrects()"/></none>
        <holds value="polar({Issue},*)"/>
      </condition>
      <effect><add var="meaning^t" value="act(Assert(negate({Issue})))"/></effect>
    </rule>

    <rule id="propMod">
      <condition>
        <holds value="hedge({Modal})"/>
        <holds value="modality({Modal},{Relation})"/>
        <holds value="polar({Name}({Args...}),{Fec})"/>
        <holds value="carried({Fec},{Items})"/>
      </condition>
      <effect><add var="meaning^t" value="[act(Assert({Relation}({Name})({Args...}))), {Items}]"/></effect>
    </rule>

    <!-- A hedged answer is a yes as likely as its hedge. -->
    <rule id="propMod-answer">
      <case>
        <condition><holds value="hedgesAnswer(probably,{Told})"/></condition>
        <effect prob="theta_probably"><add var="meaning^t" value="{Told}"/></effect>
      </case>
      <case>
        <condition><holds value="hedgesAnswer(possibly,{Told})"/></condition>
        <effect prob="theta_possibly"><add var="meaning^t" value="{Told}"/></effect>
      </case>
      <case>
        <condition><holds value="hedgesAnswer(unlikely,{Told})"/></condition>
        <effect prob="theta_unlikely"><add var="meaning^t" value="{Told}"/></effect>
      </case>
      <case>
        <condition><holds value="hedgesAnswer(certainly,{Told})"/></condition>
        <effect><add var="meaning^t" value="{Told}"/></effect>
      </case>
    </rule>

    <!-- Words that only the classifier makes sense of have an act. But they give no answer, and the policy asks again. -->
    <rule id="guess">
      <condition>
        <none><if var="moves" relation="contains" value="{Move}"/><if var="Move" relation="!=" value="(other|doubt|request(greet))"/></none>
        <if var="nsu_u" value="(Ack|RepAck|AffAns|RepAffAns|Reject|PropMod|FactMod)"/>
        <if var="cues" relation="!contains" value="(modal|attitude)(*)"/>
      </condition>
      <effect><add var="meaning^t" value="guess"/></effect>
    </rule>
  </model>
</domain>
