<!--
  `sentence` spells out what a fragment was resolved to, from the clauses that the author declares: means(…) for an
  answer or a proposition, denial(…) for its negation, ask(…) for a question.
-->
<domain>
  <settings><hide>frames</hide></settings>
  <initialstate>
    <variable id="frames">
      <value>[
        Assert(@clause.), Ask(Is it true that @clause?), Accept(I understand that @clause.),
        neutral(I note that @clause.), positive(I am glad that @clause.), negative(I am sorry that @clause.),
        probably(It is likely that @clause.), possibly(It is possible that @clause.),
        unlikely(It is unlikely that @clause.), certainly(It is certain that @clause.),
        never(It is out of the question that @clause.),
        reason(Why is it that @clause?), said(What did you say?), meaning(What do you mean by @meaning?),
        named(Who or what do you mean?), time(When is it?), date(On what day is it?), place(Where is it?),
        city(Which place do you mean?), price(How much is it?), number(How many are there?), person(Who is it?),
        identity(Which one is it?)
      ]</value>
    </variable>
  </initialstate>

  <model id="sentence" trigger="a_u">
    <rule id="sentence">
      <case>
        <condition>
          <or>
            <if var="nsu_a" relation="!=" value="NoNsu"/>
            <if var="parse" relation="contains" value="(bare|about|and|(polar|modal|attitude|quantifier|wh|pick)(*))"/>
          </or>
          <collect var="Sentences" value="phrase({Frame},clause({Clause}),{Values})">
            <if var="Act" relation="in" value="[{a_u}]"/>
            <!-- Take the act apart into its frame and its proposition. -->
            <collect var="Readings" value="{Name}({About})">
              <or>
                <if var="Act" value="Assert(PropRel_{Name}({Predicate})({Args}))"/>
                <if var="Act" value="Accept({Name})"/>
              </or>
              <let var="About" value="{qud[max-qud].q}"/>
            </collect>
            <collect var="Accepted" value="Accept({qud[max-qud].q})"><if var="Act" value="Accept()"/></collect>
            <collect var="Why" value="reason({Claim})"><if var="Act" value="Ask(reason({Claim},*))"/></collect>
            <let var="Move" value="firstOf({Readings},{Accepted},{Why},{Act})"/>
            <if var="Move" value="{Type}({Content})"/>
            <let var="Positive" value="affirm({Content})"/>
            <if var="Positive" value="{P}(*)"/>
            <let var="Unknown" value="variablesOf({Content})"/>
            <!-- city(C2,Boston) is worded by the question that it answers. -->
            <collect var="Answered" value="{S}({V})">
              <if var="Positive" value="{P}({I},{V})"/>
              <if var="signature" relation="contains" value="{S}(*,{P},{I})"/>
            </collect>
            <collect var="Subject" value="{T}"><if var="Answered" relation="contains" value="{T}(*)"/></collect>
            <let var="Key" value="firstOf({Subject},{P})"/>
            <collect var="Record" value="{Declared}"><let var="Declared" value="{question({Key})}"/></collect>
            <collect var="Whatever" value="fieldOf({Record},indifferent)"><if var="Positive" value="*(any)"/></collect>
            <collect var="Denial" value="fieldOf({Record},denial)"><if var="Content" value="Neg(*"/></collect>
            <collect var="Negated" value="it is not true that fieldOf({Record},means)"><if var="Content" value="Neg(*"/></collect>
            <collect var="Worded" value="fieldOf({Record},means)"><if var="Positive" relation="!=" value="*(any)"/></collect>
            <collect var="Meant" value="meaning({Word})"><if var="Content" value="meaning({Word},*)"/></collect>
            <let var="Values" value="[{Meant}, {Answered}, {told}, {belief}, {Positive}, {new-fec}]"/>
            <collect var="Unmeant" value="I do not mean @firstOf({Subject})"><if var="Content" value="Neg(*"/></collect>
            <let var="Clause" value="firstOf({Whatever},{Unmeant},{Denial},{Negated},{Worded},{Content})"/>
            <collect var="Question" value="firstOf({Own},fieldOf({frames},{P}),What is the {P}?)">
              <if var="Type" value="Ask"/>
              <if var="Unknown" relation="!=" value="[]"/>
              <collect var="Own" value="fieldOf({Record},ask)"><if var="Subject" value="[]"/></collect>
            </collect>
            <let var="Frame" value="firstOf({Question},fieldOf({frames},{Type}))"/>
          </collect>
          <if var="Sentences" relation="!=" value="[]"/>
        </condition>
        <effect><set var="sentence" value="joined({Sentences})"/></effect>
      </case>
      <case><effect><clear var="sentence"/></effect></case>
    </rule>
  </model>
</domain>
