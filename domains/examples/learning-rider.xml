<?xml version="1.0" encoding="UTF-8"?>
<!-- A simulator for learning.xml: a rider who wants a floor, is heard more or less well, and rewards the lift. -->
<domain>
  <settings>
    <user>a_u</user>
    <system>a_m</system>
  </settings>

  <!-- Drawn afresh each turn: the scores of the right floor, of another, and of nothing. -->
  <parameters>
    <variable id="heard">
      <distrib type="dirichlet"><alpha>4</alpha><alpha>2</alpha><alpha>1</alpha></distrib>
    </variable>
  </parameters>

  <model id="reward" trigger="a_m">
    <rule id="reward">
      <case>
        <condition><if var="a_m" value="Go({wish})"/></condition>
        <effect util="1"/>
      </case>
      <case>
        <condition><if var="a_m" value="Go(*)"/></condition>
        <effect util="-2"/>
      </case>
      <case>
        <condition><if var="a_m" value="AskAgain"/></condition>
        <effect util="0.3"/>
      </case>
    </rule>
  </model>

  <model id="wish" trigger="a_m">
    <rule id="wish">
      <case>
        <condition><if var="a_m" value="AskAgain"/></condition>
        <effect><set var="wish" value="{wish}"/></effect>
      </case>
      <case>
        <effect prob="0.4"><set var="wish" value="first"/></effect>
        <effect prob="0.3"><set var="wish" value="second"/></effect>
        <effect prob="0.3"><set var="wish" value="third"/></effect>
      </case>
    </rule>
    <rule id="mishearing">
      <case>
        <effect prob="0.4"><set var="other" value="first"/></effect>
        <effect prob="0.3"><set var="other" value="second"/></effect>
        <effect prob="0.3"><set var="other" value="third"/></effect>
      </case>
    </rule>
  </model>

  <!-- a_u^o reaches the lift as its uncertain a_u. -->
  <model id="speak" trigger="wish">
    <rule id="noise">
      <case>
        <effect prob="heard[0]"><set var="a_u^o" value="Request({wish})"/></effect>
        <effect prob="heard[1]"><set var="a_u^o" value="Request({other})"/></effect>
      </case>
    </rule>
  </model>
</domain>
