<!-- `sentence` spells out what a fragment was most likely resolved to, in the words of <means>, <denial> and <indifferent>. -->
<domain namespace="probdial">
  <function name="spellOut">probdial:spellOut</function>

  <model id="sentence" trigger="a_u">
    <rule id="sentence">
      <condition>
        <optional>
          <likeliest var="Class" of="nsu_u"/>
          <if var="Class" relation="!=" value="NoNsu"/>
          <likeliest var="Acts" of="a_u"/>
          <optional><likeliest var="Issue" of="qud[qud.size].q"/></optional>
          <optional><likeliest var="Fec" of="new-fec"/></optional>
          <collect var="Told" value="{Q}({V})"><holds value="intends(tell({Q},{V}))"/></collect>
          <let var="Words" value="spellOut({Acts},{current},[{Told}, {belief}, {Fec}],[{Issue}])"/>
        </optional>
      </condition>
      <effect><clear var="sentence"/><set var="sentence" value="{Words}"/></effect>
    </rule>
  </model>
</domain>
