<?xml version="1.0" encoding="UTF-8"?>
<!-- A first dialogue: words become an act, the act gets an answer, and the answer becomes words.
     Try: probdial chat -d domains/examples/hello.xml, then "I am Ada". -->
<domain>
  <initialstate>
    <variable id="u_m"><value>Hello! What is your name?</value></variable>
  </initialstate>

  <model id="understand" trigger="u_u">
    <rule id="acts">
      <case>
        <condition><if var="u_u" value="* (I am|I'm|my name is|call me) {Name}"/></condition>
        <effect><set var="a_u" value="Introduce({Name})"/></effect>
      </case>
      <case>
        <condition><if var="u_u" relation="contains" value="(bye|goodbye)"/></condition>
        <effect><set var="a_u" value="Leave"/></effect>
      </case>
      <case>
        <effect><set var="a_u" value="Other"/></effect>
      </case>
    </rule>
  </model>

  <!-- A rule with utilities proposes actions, and the planner takes the best. -->
  <model id="decide" trigger="a_u">
    <rule id="answers">
      <case>
        <condition><if var="a_u" value="Introduce({Name})"/></condition>
        <effect util="1"><set var="a_m" value="Greet({Name})"/></effect>
      </case>
      <case>
        <condition><if var="a_u" value="Leave"/></condition>
        <effect util="1"><set var="a_m" value="Farewell"/></effect>
      </case>
      <case>
        <effect util="1"><set var="a_m" value="AskName"/></effect>
      </case>
    </rule>
  </model>

  <model id="speak" trigger="a_m">
    <rule id="words">
      <case>
        <condition><if var="a_m" value="Greet({Name})"/></condition>
        <effect><set var="u_m" value="Nice to meet you, {Name}!"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Farewell"/></condition>
        <effect><set var="u_m" value="Goodbye!"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="AskName"/></condition>
        <effect><set var="u_m" value="Tell me your name, as in: I am Ada."/></effect>
      </case>
    </rule>
  </model>
</domain>
