<!--
  Accepting what the user says, and the facts that follow (appendix A, "facts increment"). `facts` is the union of the
  small sets fact(KEY). Propositions that contradict each other have the same key, so the newer replaces the older.
  The facts about a task's questions follow from its answers: see tasks/answers.xml.
-->
<domain namespace="probdial">
  <!-- A thing has one value of each of these, so that a new price replaces the old one. -->
  <declare>[attribute(time), attribute(date), attribute(place), attribute(price), attribute(number)]</declare>

  <define head="accepts({P})"><if var="a_u" relation="contains" value="Assert({P})"/></define>
  <define head="accepts({P})">
    <if var="a_u" relation="contains" value="Accept(...)"/>
    <if var="qud[max-qud].q" value="{P}"/>
  </define>

  <!-- The issues that the library raises for its own ends. -->
  <define head="procedural({P})">
    <holds value="predicate({P},(correct|change|again|which|either|wants|mean|task|all|unparsed))"/>
  </define>

  <define head="predicate({P},{Name})">
    <first>
      <if var="P" value="{Operator}({Inner})(...)"/>
      <if var="P" value="{Inner}(...)"/>
    </first>
    <if var="Inner" value="{Name}"/>
  </define>

  <define head="newFact({P},{F})">
    <none><holds value="procedural({P})"/></none>
    <if var="F" relation="in" value="[{P}, {new-fec}]"/>
    <none><holds value="aboutQuestion(affirm({F}))"/></none>
  </define>

  <define head="hedges({Modality},{Facts})">
    <if var="a_u" relation="contains" value="Assert({Modality}({Name})({Args...}))"/>
    <collect var="Facts" value="{F}"><holds value="newFact({Name}({Args...}),{F})"/></collect>
  </define>

  <model id="accept" trigger="a_u">
    <rule id="accept">
      <condition>
        <collect var="Accepted" value="Accept({P})"><holds value="accepts({P})"/></collect>
        <collect var="Facts" value="{F}">
          <holds value="accepts({P})"/>
          <none><if var="P" value="{Operator}(*)(...)"/><if var="Operator" relation="!=" value="Neg"/></none>
          <let var="Unknowns" value="variablesOf({P})"/>
          <if var="Unknowns" value="[]"/>
          <holds value="newFact({P},{F})"/>
        </collect>
      </condition>
      <effect>
        <clear var="uptake"/>
        <set var="uptake" value="oneOrAll({Accepted})"/>
        <add var="learnt^t" value="{Facts}"/>
      </effect>
    </rule>

    <!-- One draw decides for the proposition and its FECs together. -->
    <rule id="accept-modal">
      <case>
        <condition><holds value="hedges(PropRel_probably,{Facts})"/></condition>
        <effect prob="theta_probably"><add var="learnt^t" value="{Facts}"/></effect>
      </case>
      <case>
        <condition><holds value="hedges(PropRel_possibly,{Facts})"/></condition>
        <effect prob="theta_possibly"><add var="learnt^t" value="{Facts}"/></effect>
      </case>
      <case>
        <condition><holds value="hedges(PropRel_unlikely,{Facts})"/></condition>
        <effect prob="theta_unlikely"><add var="learnt^t" value="{Facts}"/></effect>
      </case>
      <case>
        <condition><holds value="hedges(PropRel_certainly,{Facts})"/></condition>
        <effect><add var="learnt^t" value="{Facts}"/></effect>
      </case>
      <case>
        <condition>
          <if var="a_u" relation="contains" value="Assert(PropRel_never({Name})({Args...}))"/>
          <holds value="newFact(Neg({Name})({Args...}),{F})"/>
        </condition>
        <effect><add var="learnt^t" value="{F}"/></effect>
      </case>
    </rule>
  </model>

  <model id="facts" trigger="learnt^t" keep="true">
    <rule id="facts-increment">
      <condition>
        <if var="learnt^t" relation="contains" value="{F}"/>
        <let var="Positive" value="affirm({F})"/>
        <first>
          <and>
            <if var="Positive" value="{Name}({Thing},...)"/>
            <holds value="attribute({Name})"/>
            <let var="Key" value="{Name}({Thing})"/>
          </and>
          <let var="Key" value="{Positive}"/>
        </first>
      </condition>
      <effect><add var="fact({Key})" value="{F}"/></effect>
    </rule>
  </model>
</domain>
