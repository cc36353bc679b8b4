<!-- The classes that ask (sections 4.4.5, 4.4.7 and 4.4.8), and "What about Tuesday?". -->
<domain namespace="probdial">
  <parameters learning="offline">
    <!-- How often "Boston?" asks for confirmation, and not for what is meant. -->
    <variable id="theta_confirming"><distrib type="beta"><alpha>16</alpha><alpha>4</alpha></distrib></variable>
  </parameters>

  <!-- The attribute that a sluice asks for. An author's wh(…) in `parse` prevails. -->
  <define head="sluices({Attribute})">
    <first>
      <if var="moves" relation="contains" value="wh({Attribute})"/>
      <and><holds value="class(Sluice)"/><if var="cues" relation="contains" value="(wh({Attribute})|hint(wh({Attribute})))"/></and>
    </first>
  </define>

  <!-- A reprise asks for what the antecedent gave: "To Boston?" "Where?". Otherwise it is about the antecedent's subject. -->
  <define head="sluice(said,said(X1))"/>
  <define head="sluice(reason,reason({Issue},{X}))"><holds value="lastSaid({Issue})"/><let var="X" value="newVariable({Issue})"/></define>
  <define head="sluice({Attribute},{Attribute}({Subject},X1))">
    <if var="move" value="Ask({proposal})"/>
    <if var="details" relation="contains" value="{Attribute}({Subject},*)"/>
  </define>
  <define head="sluice({Attribute},{Sort}({I},X1))">
    <if var="prompt" relation="contains" value="shown({Q},*)"/>
    <holds value="kind({current},{Q},{Kind})"/>
    <or><if var="Kind" value="{Attribute}"/><and><if var="Kind" value="date"/><if var="Attribute" value="time"/></and></or>
    <holds value="individual({current},{Q},{Sort},{I})"/>
  </define>
  <define head="sluice({Attribute},{Attribute}({Subject},{X}))">
    <holds value="lastSaid({Issue})"/>
    <let var="Subject" value="firstOf(argument({Issue},1),{Issue})"/>
    <let var="X" value="newVariable({Issue})"/>
  </define>

  <!-- The constituent of the antecedent that the phrase repeats, or that the speaker took it for. -->
  <define head="queried({F})">
    <holds value="atMaxQud({Issue},{Fec})"/>
    <if var="cues" relation="contains" value="(mention|phrase)({Said})"/>
    <if var="F" relation="in" value="[{Fec}, {Issue}]"/>
    <if var="Said" relation="in" value="arguments({F})"/>
  </define>
  <define head="queried({F})">
    <if var="moves" relation="contains" value="ask({Q},{V})"/>
    <holds value="valued({current},{Q},{V},{F})"/>
  </define>

  <model id="questions" trigger="moves">
    <!-- The antecedent is the speaker's own last assertion, which the QUD need not hold. -->
    <rule id="checkQu">
      <condition>
        <holds value="class(CheckQu)"/>
        <first>
          <and><if var="move" relation="!=" value="Assert(*)"/><likeliest var="Last" of="a_u"/><if var="Last" relation="contains" value="Assert({P})"/></and>
          <holds value="polar({P},*)"/>
        </first>
      </condition>
      <effect><add var="meaning^t" value="act(Ask({P}))"/></effect>
    </rule>

    <!-- Each unknown of the antecedent is a reading of "Who?". An FEC describes the first unknown in it. -->
    <rule id="sluice" bindings="alternatives">
      <case>
        <condition>
          <holds value="sluices({Attribute})"/>
          <if var="Attribute" value="(person|identity)"/>
          <holds value="atMaxQud({Issue},{Fec})"/>
          <if var="X" relation="in" value="variablesOf({Issue})"/>
          <collect var="About" value="fec({F})"><if var="F" relation="in" value="{Fec}"/><if var="X" value="firstOf(variablesOf({F}))"/></collect>
          <collect var="Person" value="fec(person({X}))"><if var="Attribute" value="person"/></collect>
        </condition>
        <effect><add var="meaning^t" value="[act(Ask(named({X},newVariable({Issue})))), {About}, {Person}]"/></effect>
      </case>
      <case>
        <condition><holds value="sluices({Attribute})"/><first><holds value="sluice({Attribute},{Question})"/></first></condition>
        <effect><add var="meaning^t" value="act(Ask({Question}))"/></effect>
      </case>
    </rule>

    <!-- With no such constituent, as in "Really?", it queries the antecedent as a whole. -->
    <rule id="CE">
      <case>
        <condition><holds value="class(CE)"/><first><holds value="queried({F})"/></first></condition>
        <effect prob="theta_confirming"><add var="meaning^t" value="act(Ask({F}))"/></effect>
        <effect prob="1-theta_confirming"><add var="meaning^t" value="act(Ask(meaning(lastOf(arguments({F})),X1)))"/></effect>
      </case>
      <case>
        <condition>
          <holds value="class(CE)"/>
          <if var="moves" relation="!contains" value="request(*)"/>
          <first><holds value="polar({P},*)"/><if var="move" value="Assert({P})"/><let var="P" value="said(X1)"/></first>
        </condition>
        <effect><add var="meaning^t" value="act(Ask({P}))"/></effect>
      </case>
    </rule>

    <!-- What the system has just denied is asked again, with the new value. -->
    <rule id="what-about">
      <condition>
        <if var="move" value="Assert(Neg({Name})({Args...}))"/>
        <if var="cues" relation="contains" value="about"/>
        <if var="moves" relation="contains" value="answer(...)"/>
      </condition>
      <effect><add var="meaning^t" value="act(Ask({Name}({Args...})))"/></effect>
    </rule>
  </model>
</domain>
