<!--
  Once the trip is agreed: offering flights, answering questions about them, and booking one. An offer is worth about
  as much as completing the form. The small utilities rank the flights, and do not disturb the choice to offer.
-->
<domain>
  <settings><hide>offered</hide></settings>
  <initialstate>
    <variable id="offered"><value>[]</value></variable>
    <variable id="attributes"><value>[carrier, time, date, place, price, stops, number]</value></variable>
  </initialstate>

  <model id="offers" trigger="believed">
    <!-- The trip is complete when a flight is booked, and not before. This offsets what the form gives a clear yes. -->
    <rule id="book">
      <case>
        <condition><if var="agreed" value="yes"/></condition>
        <effect util="-1.8"><set var="a_m" value="Complete()"/></effect>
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
        <effect util="3.1"><set var="a_m" value="Complete()"/></effect>
      </case>
    </rule>

    <rule id="offer">
      <case>
        <condition>
          <if var="agreed" value="yes"/>
          <if var="Entry" relation="in" value="{ranking}"/>
          <if var="Entry" value="{F}({Points})"/>
        </condition>
        <effect util="1.76+{Points}/100000"><set var="a_m" value="Ask(book({F}))"/></effect>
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
          <or>
            <if var="a_u" relation="!contains" value="(Assert((Neg|PropRel_never)(book)(*))|Accept(negative))"/>
            <if var="a_u" relation="contains" value="Request(*)"/>
            <if var="a_m" value="Assert(price(*))"/>
          </or>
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
        <condition>
          <if var="agreed" value="yes"/>
          <if var="a_u" relation="contains" value="Assert(choose({F}))"/>
        </condition>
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
          <if var="timetable" relation="contains" value="{F}(*,{Leaves},{Fare},{Stops})"/>
          <or>
            <and><if var="a_u" relation="contains" value="Request(least(stops))"/><if var="Stops" value="no"/></and>
            <and>
              <if var="a_u" relation="contains" value="Request(least(price))"/>
              <if var="Fare" relation="&lt;" value="{Costs}"/>
            </and>
            <and>
              <if var="a_u" relation="contains" value="Accept(negative)"/>
              <if var="Fare" relation="&lt;" value="{Costs}"/>
            </and>
            <and>
              <if var="a_u" relation="contains" value="Request(least(time))"/>
              <if var="Leaves" relation="&lt;" value="{Now}"/>
            </and>
            <and>
              <if var="a_u" relation="contains" value="Request(most(time))"/>
              <if var="Leaves" relation="&gt;" value="{Now}"/>
            </and>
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

  <model id="offers-made" trigger="a_m" keep="true">
    <!-- What was accepted of an offer does not hold for another trip. -->
    <rule id="offers-lapse">
      <case>
        <condition>
          <if var="a_m" value="Ask(correct(*))"/>
          <if var="F" relation="in" value="{offered}"/>
          <if var="Attribute" relation="in" value="{attributes}"/>
        </condition>
        <effect><clear var="fact({Attribute}({F}))"/><clear var="fact(book)"/></effect>
      </case>
    </rule>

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
