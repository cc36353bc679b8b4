<?xml version="1.0" encoding="UTF-8"?>
<!-- Learning: a lift that does not know what asking again is worth, nor how often a rider then says the same.
     Try: probdial simulate domains/examples/learning-rider.xml -d domains/examples/learning.xml
      or: probdial learn domains/examples/learning-wizard.jsonl -d domains/examples/learning.xml -->
<domain>
  <parameters>
    <variable id="theta_ask">
      <distrib type="gaussian"><mean>-1</mean><variance>1</variance></distrib>
    </variable>
    <variable id="theta_same">
      <distrib type="dirichlet"><alpha>1</alpha><alpha>1</alpha></distrib>
    </variable>
  </parameters>

  <model id="understand" trigger="u_u">
    <rule id="floor">
      <case>
        <condition>
          <if var="Floor" relation="in" value="[first,second,third]"/>
          <if var="u_u" relation="contains" value="{Floor}"/>
        </condition>
        <effect><set var="a_u" value="Request({Floor})"/></effect>
      </case>
      <case>
        <effect><clear var="a_u"/></effect>
      </case>
    </rule>
  </model>

  <model id="decide" trigger="a_u">
    <rule id="right-floor">
      <case>
        <condition><if var="a_u" value="Request({Floor})"/></condition>
        <effect util="3"><set var="a_m" value="Go({Floor})"/></effect>
      </case>
    </rule>
    <rule id="costs">
      <case>
        <effect util="-2"><set var="a_m" value="Go(*)"/></effect>
        <effect util="theta_ask"><set var="a_m" value="AskAgain"/></effect>
      </case>
    </rule>
  </model>

  <model id="expect" trigger="a_m">
    <rule id="same-again">
      <case>
        <condition><if var="a_m" value="AskAgain"/></condition>
        <effect prob="theta_same[0]"><set var="a_u^p" value="{a_u}"/></effect>
      </case>
    </rule>
  </model>

  <model id="speak" trigger="a_m">
    <rule id="words">
      <case>
        <condition><if var="a_m" value="Go({Floor})"/></condition>
        <effect><set var="u_m" value="Going to the {Floor} floor."/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="AskAgain"/></condition>
        <effect><set var="u_m" value="Which floor was that?"/></effect>
      </case>
    </rule>
  </model>
</domain>
