<?xml version="1.0" encoding="UTF-8"?>
<!-- The least that booking.mjs needs: it asks the module for an offer, and books it on a clear yes. -->
<domain>
  <settings>
    <modules>FlightBookingExample</modules>
    <base-fare>80</base-fare>
  </settings>

  <initialstate>
    <variable id="u_m"><value>Where to?</value></variable>
  </initialstate>

  <model trigger="u_u">
    <rule id="hear">
      <case>
        <condition><if var="u_u" value="* to {City}"/></condition>
        <effect util="1"><set var="a_m" value="Propose({City})"/></effect>
      </case>
      <!-- The whole utterance must be a yes: "I never said yes" contains one too. -->
      <case>
        <condition>
          <if var="offer" value="open"/>
          <if var="u_u" value="(yes|yeah|yep)(,)? (please|book it)?(.|!)?"/>
        </condition>
        <effect util="15"><set var="a_m" value="Book"/></effect>
      </case>
      <case>
        <condition><if var="u_u" value="no(,)? (thanks)?(.|!)?"/></condition>
        <effect util="1"><set var="a_m" value="AskDestination"/></effect>
      </case>
    </rule>
    <!-- Asking is worth 0.5. So a city must be likelier than 0.5, and a yes likelier than (13 + 0.5) / 15 = 0.9. -->
    <rule id="risk">
      <case>
        <condition><if var="offer" value="open"/></condition>
        <effect util="-13"><set var="a_m" value="Book"/></effect>
        <effect util="0.5"><set var="a_m" value="AskAgain"/></effect>
      </case>
      <case>
        <effect util="0.5"><set var="a_m" value="AskDestination"/></effect>
      </case>
    </rule>
  </model>

  <model trigger="a_m">
    <rule id="speak">
      <!-- From here on the city is certain, so what is booked is what was offered. -->
      <case>
        <condition><if var="a_m" value="Propose({City})"/></condition>
        <effect><set var="Destination" value="{City}"/><set var="a_m" value="FindOffer"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="MakeOffer({Price})"/></condition>
        <effect>
          <set var="offer" value="open"/>
          <set var="TotalCost" value="{Price}"/>
          <set var="u_m" value="A flight to {Destination} is {Price} euros. Shall I book it?"/>
        </effect>
      </case>
      <case>
        <condition><if var="a_m" value="Book"/></condition>
        <effect><set var="offer" value="None"/><set var="u_m" value="It is booked."/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="AskAgain"/></condition>
        <effect><set var="u_m" value="Shall I book the flight to {Destination}? Please say yes or no."/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="AskDestination"/></condition>
        <effect><set var="offer" value="None"/><set var="u_m" value="Where to?"/></effect>
      </case>
    </rule>
  </model>
</domain>
