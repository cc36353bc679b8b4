<!-- The words for the read-back and the offers. Those for the questions are in questions.xml. -->
<domain>
  <initialstate>
    <variable id="wording(correct)">
      <value>
        I have you going from @origin to @destination on @departure_date[ at @departTime][@return=no, one way][@return=yes,
        returning on @return_date][@finalDest=no, and on to @next_stop on @next_date], for @passengers passenger(s)[, in
        @seating_class class][, on @airline]. Is that correct?
      </value>
    </variable>
    <variable id="wording(help)">
      <value>
        I book flights. Tell me where from, where to and when, in any order. You can correct me, start over or say
        goodbye at any time.
      </value>
    </variable>
    <!-- The offer names the trip once more: it is the last chance to catch an error. -->
    <variable id="wording(offer)">
      <value>
        There is a[@return=no one-way] flight from @origin to @destination on @departure_date with @carrier at @time for
        $@price[@return=yes, returning on @return_date]. Shall I book it for @passengers passenger(s)[ in @seating_class
        class]?
      </value>
    </variable>
    <variable id="wording(offer-again)">
      <value>That is the flight with @carrier at @time for $@price. Shall I book it?</value>
    </variable>
    <variable id="wording(booked)">
      <value>
        Your flight is booked: from @origin to @destination on @departure_date at @time, with @carrier[@return=yes,
        returning on @return_date][@finalDest=no, and on to @next_stop on @next_date].
      </value>
    </variable>
    <variable id="wording(Idle)">
      <value>Your flight is booked. Say "start over" for another trip, or "goodbye".</value>
    </variable>
    <variable id="wording(object-city)">
      <value>You are flying to @destination, so you can't start there.</value>
    </variable>
    <variable id="wording(object-date)">
      <value>You leave on @departure_date, so you can't be back before then.</value>
    </variable>
    <variable id="wording(object-party)"><value>I can take parties of one to nine.</value></variable>
    <variable id="wording(not-yet)"><value>I can tell you once I have the whole trip.</value></variable>
    <variable id="wording(no-better)"><value>I have no better one.</value></variable>
    <variable id="wording(carrier)"><value>It is with @carrier.</value></variable>
    <variable id="wording(time)"><value>It leaves at @time.</value></variable>
    <variable id="wording(price)"><value>It is $@price a seat.</value></variable>
    <variable id="wording(stops)"><value>It makes @stops stop(s).</value></variable>
    <variable id="wording(place)"><value>It goes from @origin to @destination.</value></variable>
    <variable id="wording(date)"><value>It leaves on @departure_date.</value></variable>
  </initialstate>

  <model id="flight-wording" trigger="a_m">
    <rule id="say-offer">
      <case>
        <condition>
          <if var="a_m" value="Ask(book({F}))"/>
          <if var="timetable" relation="contains" value="{F}({Airline},{Leaves},{Fare},*)"/>
          <let var="Fec" value="[carrier({F},{Airline}), time({F},{Leaves}), price({F},{Fare})]"/>
          <collect var="Apology" value="I have nothing that fits exactly.">
            <if var="fitting" relation="!contains" value="{F}"/>
            <if var="offered" value="[]"/>
          </collect>
          <collect var="Again" value="{wording(offer-again)}"><if var="offer" value="{F}"/></collect>
          <let var="Line" value="phrase(firstOf({Again},{wording(offer)}),{Fec},{belief})"/>
        </condition>
        <effect>
          <set var="u_m" value="joined(phrase(firstOf({wording({aside})},{aside}),{belief}),{Apology},{Line})"/>
          <set var="new-fec" value="{Fec}"/>
        </effect>
      </case>
    </rule>

    <!-- The two flights that come first among those that fit, those not yet offered, and all the rest. -->
    <rule id="say-choice">
      <case>
        <condition>
          <if var="a_m" value="Ask(choose(X1))"/>
          <collect var="All" value="{Any}"><if var="timetable" relation="contains" value="{Any}(*)"/></collect>
          <let var="New" value="{fitting}-{offered}"/>
          <let var="Ranked" value="[{New}, {fitting}, {All}]"/>
          <collect var="Options" value="[option(X1,{F}), carrier({F},{Airline}), time({F},{Leaves}), price({F},{Fare})]">
            <if var="N" relation="in" value="[1,2]"/>
            <let var="F" value="memberAt({Ranked},{N})"/>
            <if var="timetable" relation="contains" value="{F}({Airline},{Leaves},{Fare},*)"/>
          </collect>
          <collect var="Lines" value="phrase(@carrier at @time for $@price,[carrier({A}), time({T}), price({P})])">
            <if var="Options" relation="contains" value="option(X1,{G})"/>
            <if var="timetable" relation="contains" value="{G}({A},{T},{P},*)"/>
          </collect>
        </condition>
        <effect>
          <set var="u_m" value="I have firstOf({Lines}), and lastOf({Lines}). Which one would you like?"/>
          <set var="new-fec" value="{Options}"/>
        </effect>
      </case>
    </rule>

    <rule id="say-answer">
      <case>
        <condition><if var="a_m" value="Assert({Attribute}({F},{V}))"/></condition>
        <effect>
          <set var="u_m" value="phrase({wording({Attribute})},{Attribute}({V}),{belief})"/>
          <set var="new-fec" value="[]"/>
        </effect>
      </case>
    </rule>

    <rule id="say-booked">
      <case>
        <condition>
          <if var="a_m" value="Complete()"/>
          <let var="F" value="{offer}"/>
          <if var="timetable" relation="contains" value="{F}({Airline},{Leaves},*,*)"/>
          <let var="Line" value="{wording(booked)}"/>
        </condition>
        <effect><set var="u_m" value="phrase({Line},[carrier({Airline}), time({Leaves})],{belief})"/></effect>
      </case>
    </rule>
  </model>
</domain>
