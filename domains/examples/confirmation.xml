<?xml version="1.0" encoding="UTF-8"?>
<!-- Uncertainty and confirmation: the system serves a drink when it is sure enough, and asks when it is not.
     Try: probdial chat -d domains/examples/confirmation.xml, then "tea (0.6); coffee (0.4)", then "no". -->
<domain>
  <initialstate>
    <variable id="u_m"><value>Tea, coffee or cocoa?</value></variable>
  </initialstate>

  <model id="understand" trigger="u_u">
    <rule id="order" keep="true">
      <case>
        <condition>
          <if var="Drink" relation="in" value="[tea,coffee,cocoa]"/>
          <if var="u_u" relation="contains" value="{Drink}"/>
        </condition>
        <effect><set var="drink" value="{Drink}"/></effect>
      </case>
    </rule>
    <rule id="answer">
      <case>
        <condition><if var="u_u" relation="contains" value="(yes|yeah|right)"/></condition>
        <effect><set var="answer" value="yes"/></effect>
      </case>
      <case>
        <condition><if var="u_u" relation="contains" value="(no|nope|wrong)"/></condition>
        <effect><set var="answer" value="no"/></effect>
      </case>
      <case>
        <effect><clear var="answer"/></effect>
      </case>
    </rule>
  </model>

  <!-- Serving the right drink earns 1 and a wrong one costs 4, so serving beats asking above about 0.86. -->
  <model id="decide" trigger="answer">
    <rule id="gains">
      <case>
        <condition><if var="drink" value="{Drink}"/></condition>
        <effect util="5"><set var="a_m" value="Serve({Drink})"/></effect>
        <effect util="0.5"><set var="a_m" value="Confirm({Drink})"/></effect>
      </case>
    </rule>
    <rule id="costs">
      <case>
        <effect util="-4"><set var="a_m" value="Serve(*)"/></effect>
        <effect util="-0.15"><set var="a_m" value="Confirm(*)"/></effect>
        <effect util="0.05"><set var="a_m" value="Ask"/></effect>
      </case>
    </rule>
  </model>

  <!-- The predicted answer depends on the drink. When the answer comes, it weighs the drinks. -->
  <model id="expect" trigger="a_m">
    <rule id="expected-answer">
      <case>
        <condition><if var="a_m" value="Confirm({drink})"/></condition>
        <effect prob="0.95"><set var="answer^p" value="yes"/></effect>
        <effect prob="0.05"><set var="answer^p" value="no"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Confirm(*)"/></condition>
        <effect prob="0.05"><set var="answer^p" value="yes"/></effect>
        <effect prob="0.95"><set var="answer^p" value="no"/></effect>
      </case>
    </rule>
  </model>

  <model id="speak" trigger="a_m">
    <rule id="words">
      <case>
        <condition><if var="a_m" value="Serve({Drink})"/></condition>
        <effect><set var="u_m" value="Here is your {Drink}."/><clear var="drink"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Confirm({Drink})"/></condition>
        <effect><set var="u_m" value="Did you say {Drink}?"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Ask"/></condition>
        <effect><set var="u_m" value="Tea, coffee or cocoa?"/></effect>
      </case>
    </rule>
  </model>
</domain>
