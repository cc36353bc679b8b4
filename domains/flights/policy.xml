<!--
  What probdial:form does not do: the opening question, and the offers once the trip is agreed. The small utilities
  rank the flights, and do not disturb the choice between offering and checking.
-->
<domain>
  <function name="daysUntil">probdial:daysUntil</function>
  <settings><hide>fitting, ranking, offered</hide></settings>
  <initialstate><variable id="offered"><value>[]</value></variable></initialstate>

  <!-- What most travellers answer, as a prior on what was heard. -->
  <model id="expectations" trigger="a_u">
    <rule id="few-fly-on">
      <case>
        <condition><if var="a_m" value="Ask(finalDest(*))"/><if var="a_u" value="Assert(Neg(finalDest)(*))"/></condition>
        <effect><weigh likelihood="0.15"/></effect>
      </case>
    </rule>
  </model>

  <!-- The timetable is searched while the trip is read back. -->
  <model id="wishes" trigger="a_m">
    <rule id="wishes">
      <case>
        <condition><if var="a_m" value="Ask(correct(*))"/></condition>
        <effect>
          <set var="wishes^t" value="wish(firstOf(fieldOf({belief},airline),any),firstOf(fieldOf({belief},departTime),any))"/>
        </effect>
      </case>
    </rule>
  </model>

  <model id="search" trigger="wishes^t">
    <!-- What fits comes first, then the wanted airline, then the nearest hour, then the lowest fare. -->
    <rule id="search">
      <case>
        <condition>
          <if var="wishes^t" value="wish({Wanted},{Time})"/>
          <collect var="Fitting" value="{F}">
            <if var="timetable" relation="contains" value="{F}({Airline},{Leaves},*,*)"/>
            <if var="Wanted" value="(any|{Airline})"/>
            <not><if var="Time" value="before {Latest}"/><if var="Leaves" relation="&gt;" value="{Latest}"/></not>
            <not><if var="Time" value="after {Earliest}"/><if var="Leaves" relation="&lt;" value="{Earliest}"/></not>
          </collect>
          <collect var="Ranking" value="{G}({Points})">
            <if var="timetable" relation="contains" value="{G}({Carrier},{Hour}:*,{Fare},*)"/>
            <collect var="Fits" value="2000"><if var="Fitting" relation="contains" value="{G}"/></collect>
            <collect var="Flies" value="2000"><if var="Carrier" value="{Wanted}"/></collect>
            <collect var="Gap" value="abs({Hour}-{Near})"><if var="Time" value="{Near}:*"/><if var="Near" relation="&lt;" value="24"/></collect>
            <let var="A" value="firstOf({Fits},0)"/>
            <let var="B" value="firstOf({Flies},0)"/>
            <let var="C" value="firstOf({Gap},0)"/>
            <let var="Points" value="{A}+{B}-30*{C}-{Fare}/100"/>
          </collect>
        </condition>
        <effect><set var="fitting" value="{Fitting}"/><set var="ranking" value="{Ranking}"/></effect>
      </case>
    </rule>
  </model>

  <model id="flights" trigger="believed">
    <rule id="open">
      <case>
        <condition>
          <if var="belief" value="[]"/>
          <or><if var="speaker" value="None"/><if var="a_u" relation="contains" value="(Request(restart)|Greet())"/></or>
        </condition>
        <effect util="2"><set var="a_m" value="Ask(travelPlans(X1,X2,X3))"/></effect>
      </case>
    </rule>

    <!-- A value that cannot be right is asked for again, and then withdrawn: see the model "objections". -->
    <rule id="same-city">
      <case>
        <condition><if var="belief" relation="contains" value="destination(fieldOf({belief},origin))"/></condition>
        <effect util="2.5"><set var="a_m" value="Ask(origin(X1))"/><set var="aside" value="object-city"/></effect>
      </case>
    </rule>

    <rule id="back-too-soon">
      <case>
        <condition>
          <if var="belief" relation="contains" value="return(yes)"/>
          <let var="Back" value="daysUntil(fieldOf({belief},return_date))"/>
          <if var="Back" relation="&lt;" value="daysUntil(fieldOf({belief},departure_date))"/>
        </condition>
        <effect util="2.5"><set var="a_m" value="Ask(return_date(X1))"/><set var="aside" value="object-date"/></effect>
      </case>
    </rule>

    <rule id="party-size">
      <case>
        <condition>
          <let var="N" value="fieldOf({belief},passengers)"/>
          <if var="N" relation="!in" value="[1,2,3,4,5,6,7,8,9]"/>
        </condition>
        <effect util="2.5"><set var="a_m" value="Ask(passengers(X1))"/><set var="aside" value="object-party"/></effect>
      </case>
    </rule>

    <rule id="vague-day">
      <case>
        <condition><if var="a_u" relation="contains" value="Vague(date)"/><if var="told" value="[]"/></condition>
        <effect util="1"><set var="aside" value="exact-day"/></effect>
      </case>
    </rule>

    <!-- The trip is complete when a flight is booked, and not before. -->
    <rule id="book">
      <case>
        <condition><if var="agreed" value="yes"/></condition>
        <effect util="-1.4"><set var="a_m" value="Complete()"/></effect>
      </case>
    </rule>

    <rule id="booked">
      <case>
        <condition>
          <if var="agreed" value="yes"/>
          <let var="Offer" value="{offer}"/>
          <or>
            <if var="uptake" relation="contains" value="Accept(book({Offer}))"/>
            <if var="uptake" relation="contains" value="Accept(PropRel_certainly(book)({Offer}))"/>
          </or>
        </condition>
        <effect util="2.3"><set var="a_m" value="Complete()"/></effect>
      </case>
    </rule>

    <rule id="offer">
      <case>
        <condition>
          <if var="agreed" value="yes"/>
          <if var="Entry" relation="in" value="{ranking}"/>
          <if var="Entry" value="{F}({Points})"/>
        </condition>
        <effect util="1.36+{Points}/100000"><set var="a_m" value="Ask(book({F}))"/></effect>
      </case>
    </rule>

    <rule id="offered-before">
      <case>
        <condition><if var="agreed" value="yes"/><if var="F" relation="in" value="{offered}"/></condition>
        <effect util="-0.005"><set var="a_m" value="Ask(book({F}))"/></effect>
      </case>
    </rule>

    <rule id="stay-with-offer">
      <case>
        <condition>
          <if var="agreed" value="yes"/>
          <let var="Offer" value="{offer}"/>
          <if var="a_u" relation="!contains" value="(Assert(Neg(book)(*))|Accept(negative))"/>
        </condition>
        <effect util="0.01"><set var="a_m" value="Ask(book({Offer}))"/></effect>
      </case>
    </rule>

    <!-- This is said if the refused flight is still the best, and is too small to change which that is. -->
    <rule id="no-better">
      <case>
        <condition>
          <let var="Offer" value="{offer}"/>
          <if var="a_u" relation="contains" value="(Assert(Neg(book)(*))|Request((least|most)(*))|Accept(negative))"/>
          <if var="told" value="[]"/>
        </condition>
        <effect util="0.501"><set var="aside" value="no-better"/><set var="a_m" value="Ask(book({Offer}))"/></effect>
      </case>
    </rule>

    <rule id="chosen">
      <case>
        <condition><if var="agreed" value="yes"/><if var="a_u" relation="contains" value="Assert(choose({F}))"/></condition>
        <effect util="0.5"><set var="a_m" value="Ask(book({F}))"/></effect>
      </case>
    </rule>

    <!-- "Too bad", said of the fare, asks for a cheaper flight as well. -->
    <rule id="better">
      <case>
        <condition>
          <if var="agreed" value="yes"/>
          <let var="Offer" value="{offer}"/>
          <if var="a_u" relation="contains" value="(Request(*)|Accept(negative))"/>
          <if var="timetable" relation="contains" value="{Offer}(*,{Now},{Costs},*)"/>
          <if var="timetable" relation="contains" value="{F}(*,{Leaves},{Fare},*)"/>
          <or>
            <and><if var="a_u" relation="contains" value="Request(least(price))"/><if var="Fare" relation="&lt;" value="{Costs}"/></and>
            <and><if var="a_u" relation="contains" value="Accept(negative)"/><if var="Fare" relation="&lt;" value="{Costs}"/></and>
            <and><if var="a_u" relation="contains" value="Request(least(time))"/><if var="Leaves" relation="&lt;" value="{Now}"/></and>
            <and><if var="a_u" relation="contains" value="Request(most(time))"/><if var="Leaves" relation="&gt;" value="{Now}"/></and>
          </or>
        </condition>
        <effect util="0.1"><set var="a_m" value="Ask(book({F}))"/></effect>
      </case>
    </rule>

    <rule id="others">
      <case>
        <condition><if var="agreed" value="yes"/><if var="a_u" relation="contains" value="Request(others)"/></condition>
        <effect util="3"><set var="a_m" value="Ask(choose(X1))"/></effect>
      </case>
    </rule>

    <rule id="answer">
      <case>
        <condition>
          <let var="Offer" value="{offer}"/>
          <if var="a_u" relation="contains" value="Ask({Attribute}(F*,X*))"/>
          <if var="timetable" relation="contains" value="{Offer}({Airline},{Leaves},{Fare},{Stops})"/>
          <let var="V" value="fieldOf([carrier({Airline}), time({Leaves}), price({Fare}), stops({Stops}), place(C2), date(D1)],{Attribute})"/>
          <if var="told" value="[]"/>
        </condition>
        <effect util="4"><set var="a_m" value="Assert({Attribute}({Offer},{V}))"/></effect>
      </case>
    </rule>
  </model>

  <model id="objections" trigger="a_m">
    <rule id="withdraw">
      <case>
        <condition><if var="aside" value="object-*"/><if var="a_m" value="Ask({S}(X1))"/></condition>
        <effect><set var="fact({S})" value="[]"/><clear var="slot({S})"/></effect>
      </case>
    </rule>
  </model>

  <model id="offers-made" trigger="a_m" keep="true">
    <rule id="offer-made">
      <case>
        <condition><if var="a_m" value="Ask(book({F}))"/></condition>
        <effect><set var="offer" value="{F}"/><set var="offered" value="[{offered}, {F}]"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Ask((correct|travelPlans)(*))"/></condition>
        <effect><clear var="offer"/><set var="offered" value="[]"/><clear var="booking"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Complete()"/></condition>
        <effect><set var="booking" value="done"/></effect>
      </case>
    </rule>
  </model>
</domain>
