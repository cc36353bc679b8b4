<?xml version="1.0" encoding="UTF-8"?>
<!-- Quantified reference: one rule speaks of every object, and the robot is unsure what it sees.
     Try: probdial chat -d domains/examples/reference.xml, then "take the red cup", "take the blue box", "take the blue cup". -->
<domain>
  <initialstate>
    <variable id="shape(left)"><value prob="0.9">cup</value><value prob="0.1">box</value></variable>
    <variable id="colour(left)"><value>red</value></variable>
    <variable id="shape(middle)"><value prob="0.6">cup</value><value prob="0.4">box</value></variable>
    <variable id="colour(middle)"><value>blue</value></variable>
    <variable id="shape(right)"><value>box</value></variable>
    <variable id="colour(right)"><value prob="0.8">blue</value><value prob="0.2">green</value></variable>
  </initialstate>

  <!-- {O} ranges over the objects. Each one that fits is an equally likely value of the target. -->
  <model id="resolve" trigger="u_u">
    <rule id="fits">
      <case>
        <condition>
          <if var="u_u" value="* the {Colour} {Shape}"/>
          <if var="colour({O})" value="{Colour}"/>
          <if var="shape({O})" value="{Shape}"/>
        </condition>
        <effect><set var="target" value="{O}"/></effect>
      </case>
    </rule>
    <rule id="nothing-fits" priority="2">
      <case><effect><clear var="target"/></effect></case>
    </rule>
  </model>

  <model id="decide" trigger="target">
    <rule id="gains">
      <case>
        <condition><if var="target" value="{O}"/></condition>
        <effect util="4"><set var="a_m" value="Take({O})"/></effect>
        <effect util="0.5"><set var="a_m" value="Point({O})"/></effect>
      </case>
      <case>
        <effect util="0.3"><set var="a_m" value="GiveUp"/></effect>
      </case>
    </rule>
    <rule id="wrong-object">
      <case><effect util="-3"><set var="a_m" value="Take(*)"/></effect></case>
    </rule>
  </model>

  <model id="speak" trigger="a_m">
    <rule id="words">
      <case>
        <condition><if var="a_m" value="Take({O})"/></condition>
        <effect><set var="u_m" value="Taking the {O} one."/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Point({O})"/></condition>
        <effect><set var="u_m" value="I think that you mean the {O} one, but I am not sure."/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="GiveUp"/></condition>
        <effect><set var="u_m" value="I see nothing like that."/></effect>
      </case>
    </rule>
  </model>
</domain>
