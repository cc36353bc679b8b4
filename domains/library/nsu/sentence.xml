<!--
  `sentence` spells out what a fragment was resolved to, from the clauses that the author declares: means(…) for an
  answer or a proposition, denial(…) for its negation, indifferent(…) for "any", and ask(…) for a question.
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
        never(It is out of the question that @clause.), reason(Why is it that @clause?),
        said(What did you say?), named(Who or what do you mean?), time(When is it?), date(On what day is it?),
        place(Where is it?), city(Which place do you mean?), price(How much is it?), number(How many are there?),
        person(Who is it?), identity(Which one is it?), manner(How is that?)
      ]</value>
    </variable>
  </initialstate>

  <model id="sentence-plan" trigger="a_u">
    <rule id="is-fragment">
      <case>
        <condition>
          <or>
            <if var="parse" relation="contains" value="(short|about|and|(polar|modal|attitude|quantifier|wh|pick)(*))"/>
            <if var="nsu_a" relation="!=" value="NoNsu"/>
          </or>
        </condition>
        <effect><set var="fragment^t" value="true"/></effect>
      </case>
      <case><effect><clear var="fragment^t"/></effect></case>
    </rule>

    <!-- A template for each act, such as "I am flying to @destination.", with the values that the act itself holds. -->
    <rule id="plan-sentence">
      <case>
        <condition>
          <collect var="Plans" value="draft(firstOf({Question},fieldOf({frames},{Type})),{Clause},{Own})">
            <if var="Act" relation="in" value="{a_u}"/>
            <!-- The act as FRAME(PROPOSITION). -->
            <collect var="Framed" value="{Move}">
              <or>
                <and>
                  <if var="Act" value="Assert(PropRel_{M}({R})({Args}))"/>
                  <let var="Move" value="{M}({R}({Args}))"/>
                </and>
                <and>
                  <if var="Act" value="Accept({Attitude})"/>
                  <let var="Move" value="{Attitude}({qud[max-qud].q})"/>
                </and>
                <and><if var="Act" value="Accept()"/><let var="Move" value="Accept({qud[max-qud].q})"/></and>
                <and><if var="Act" value="Ask(reason({Claim},*))"/><let var="Move" value="reason({Claim})"/></and>
              </or>
            </collect>
            <let var="Whole" value="firstOf({Framed},{Act})"/>
            <if var="Whole" value="{Type}({Content})"/>
            <let var="Positive" value="affirm({Content})"/>
            <if var="Positive" value="{P}(*)"/>
            <!-- city(C2,Boston) is worded by the question that it answers. -->
            <collect var="Answered" value="{S}">
              <if var="Positive" value="{P}({I},*)"/>
              <if var="signature" relation="contains" value="{S}(*,{P},{I})"/>
            </collect>
            <let var="Key" value="firstOf({Answered},{P})"/>
            <collect var="Record" value="{question({Key})}"/>
            <collect var="Any" value="fieldOf({Record},indifferent)"><if var="Positive" value="*(any)"/></collect>
            <collect var="Denial" value="firstOf({Unmeant},fieldOf({Record},denial),it is not true that fieldOf({Record},means))">
              <if var="Content" value="Neg(*"/>
              <collect var="Unmeant" value="I do not mean @{Key}">
                <if var="Answered" relation="!=" value="[]"/>
              </collect>
            </collect>
            <let var="Clause" value="firstOf({Any},{Denial},fieldOf({Record},means),{Content})"/>
            <collect var="Meant" value="meaning({Word})"><if var="Content" value="meaning({Word},*)"/></collect>
            <collect var="Valued" value="{Key}({V})"><if var="Positive" value="{P}(*,{V})"/></collect>
            <let var="Own" value="[{Meant}, {Valued}]"/>
            <collect var="Question" value="firstOf({Declared},fieldOf({frames},{P}),What is the {P}?)">
              <if var="Type" value="Ask"/>
              <let var="X" value="firstOf(variablesOf({Content}))"/>
              <collect var="Declared" value="fieldOf({Record},ask)"><if var="Answered" value="[]"/></collect>
            </collect>
          </collect>
        </condition>
        <effect><set var="plan^t" value="{Plans}"/></effect>
      </case>
    </rule>
  </model>

  <model id="sentence" trigger="plan^t">
    <rule id="sentence">
      <case><effect><clear var="sentence"/></effect></case>
    </rule>

    <rule id="spell-out">
      <case>
        <condition><if var="fragment^t" value="true"/></condition>
        <effect><set var="sentence" value="phrase(joined({plan^t}),{told},{belief},{new-fec})"/></effect>
      </case>
    </rule>
  </model>
</domain>
