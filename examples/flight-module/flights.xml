<?xml version="1.0" encoding="UTF-8"?>
<!-- The least that booking.mjs needs: it asks the module for an offer, and books it on a yes. -->
<domain>
  <settings>
    <modules>FlightBookingExample</modules>
    <base-fare>80</base-fare>
  </settings>

  <initialstate>
    <variable id="u_m"><value>Where to?</value></variable>
  </initialstate>

  <model trigger="u_u">
    <rule id="decide" keep="true">
      <case>
        <condition><if var="u_u" value="* to {City}"/></condition>
        <effect><set var="Destination" value="{City}"/><set var="a_m" value="FindOffer"/></effect>
      </case>
      <case>
        <condition><if var="u_u" relation="contains" value="yes"/><if var="a_m" value="MakeOffer(*)"/></condition>
        <effect><set var="a_m" value="Book"/></effect>
      </case>
      <case>
        <effect><set var="a_m" value="AskDestination"/></effect>
      </case>
    </rule>
  </model>

  <model trigger="a_m">
    <rule id="speak">
      <case>
        <condition><if var="a_m" value="MakeOffer({Price})"/></condition>
        <effect>
          <set var="TotalCost" value="{Price}"/>
          <set var="u_m" value="A flight to {Destination} is {Price} euros. Shall I book it?"/>
        </effect>
      </case>
      <case>
        <condition><if var="a_m" value="Book"/></condition>
        <effect><set var="u_m" value="It is booked."/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="AskDestination"/></condition>
        <effect><set var="u_m" value="Where to?"/></effect>
      </case>
    </rule>
  </model>
</domain>
