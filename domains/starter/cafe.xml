<?xml version="1.0" encoding="UTF-8"?>
<!-- A café that takes an order, and asks again when it is unsure of what it heard. -->
<domain>
  <initialstate>
    <variable id="a_m"><value>Greet</value></variable>
  </initialstate>

  <!-- Understanding: from the user's words (u_u) to the user's act (a_u). -->
  <model trigger="u_u">
    <rule id="understand">
      <case>
        <condition>
          <if var="Drink" relation="in" value="[coffee, tea, cocoa]"/>
          <if var="u_u" relation="contains" value="{Drink}"/>
        </condition>
        <effect><set var="a_u" value="Order({Drink})"/></effect>
      </case>
      <case>
        <effect><set var="a_u" value="Other"/></effect>
      </case>
    </rule>
  </model>

  <!-- Deciding: the system takes the action (a_m) with the highest expected utility. -->
  <model trigger="a_u">
    <rule id="serve">
      <case>
        <condition><if var="a_u" value="Order({Drink})"/></condition>
        <effect util="4"><set var="a_m" value="Serve({Drink})"/></effect>
      </case>
    </rule>
    <!-- Serving beats asking again when 4p - 2 > 0.8, so when the order's probability p is over 0.7. -->
    <rule id="costs">
      <case>
        <effect util="-2"><set var="a_m" value="Serve(*)"/></effect>
        <effect util="0.8"><set var="a_m" value="AskAgain"/></effect>
      </case>
    </rule>
  </model>

  <!-- Speaking: from the system's act to its words (u_m). -->
  <model trigger="a_m">
    <rule id="speak">
      <case>
        <condition><if var="a_m" value="Greet"/></condition>
        <effect><set var="u_m" value="Hello! What would you like?"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Serve({Drink})"/></condition>
        <effect><set var="u_m" value="One {Drink}, coming up."/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="AskAgain"/></condition>
        <effect><set var="u_m" value="Sorry, was that coffee, tea or cocoa?"/></effect>
      </case>
    </rule>
  </model>
</domain>
