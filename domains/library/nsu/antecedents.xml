<!-- The entries of the QUD that a fragment can be about. -->
<domain namespace="probdial">
  <define head="atMaxQud({Issue},{Fec})">
    <if var="max-qud" value="{I}"/>
    <if var="qud[{I}].q" value="{Issue}"/>
    <let var="Fec" value="[{qud[{I}].fec}]"/>
  </define>

  <!-- A yes or a no passes over wh-questions, to the latest issue that it can settle. -->
  <define head="polar({Issue},{Fec})">
    <first>
      <and>
        <if var="I" relation="in" value="[3, 2, 1]"/>
        <if var="qud[{I}].q" value="{Issue}"/>
        <let var="Unknowns" value="variablesOf({Issue})"/>
        <if var="Unknowns" value="[]"/>
      </and>
    </first>
    <let var="Fec" value="[{qud[{I}].fec}]"/>
  </define>

  <!-- What was just said, although an assertion need not have entered the QUD. -->
  <define head="lastSaid({Issue})">
    <first><if var="move" value="Assert({Issue})"/><if var="qud[qud.size].q" value="{Issue}"/></first>
  </define>

  <!-- The FECs that a yes carries over, less those whose value the user replaces in the same breath. -->
  <define head="carried({Fec},{Items})">
    <collect var="Items" value="fec({F})">
      <if var="F" relation="in" value="{Fec}"/>
      <none>
        <if var="F" value="{Sort}({I},*)"/>
        <holds value="owner({current},{I},*,{Q})"/>
        <if var="moves" relation="contains" value="(answer|refuse)({Q},*)"/>
      </none>
    </collect>
  </define>

  <!-- A value other than the one that the system showed. -->
  <define head="corrects()">
    <if var="moves" relation="contains" value="answer({Q},{New})"/>
    <holds value="shown({Q},{Old})"/>
    <if var="Old" relation="!=" value="{New}"/>
  </define>

  <!-- An author's rule has named the act, so no class needs to. -->
  <define head="class({Class})">
    <if var="nsu_u" value="{Class}"/>
    <if var="moves" relation="!contains" value="act(*)"/>
  </define>
</domain>
