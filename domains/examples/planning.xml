<?xml version="1.0" encoding="UTF-8"?>
<!-- Planning ahead: a question earns nothing in itself. A help desk asks it because of what it can do with the answer.
     Try: probdial chat -d domains/examples/planning.xml, then "my printer is dead", then "no".
     With a horizon of 1, it guesses at once. -->
<domain>
  <settings>
    <horizon>2</horizon>
    <discount>0.9</discount>
  </settings>

  <initialstate>
    <variable id="fault"><value prob="0.6">paper</value><value prob="0.4">cable</value></variable>
  </initialstate>

  <model id="understand" trigger="u_u">
    <rule id="light">
      <case>
        <condition><if var="u_u" relation="contains" value="yes"/></condition>
        <effect><set var="light" value="on"/></effect>
      </case>
      <case>
        <condition><if var="u_u" relation="contains" value="no"/></condition>
        <effect><set var="light" value="off"/></effect>
      </case>
      <case>
        <effect><clear var="light"/></effect>
      </case>
    </rule>
  </model>

  <model id="decide" trigger="light">
    <rule id="right-advice">
      <case>
        <condition><if var="fault" value="{Fault}"/></condition>
        <effect util="10"><set var="a_m" value="Advise({Fault})"/></effect>
      </case>
    </rule>
    <rule id="costs">
      <case>
        <effect util="-5"><set var="a_m" value="Advise(*)"/></effect>
        <effect util="-0.5"><set var="a_m" value="AskLight"/></effect>
      </case>
    </rule>
  </model>

  <!-- The planner tries each predicted answer, and sees what it could then earn. -->
  <model id="expect" trigger="a_m">
    <rule id="expected-light">
      <case>
        <condition><if var="a_m" value="AskLight"/><if var="fault" value="paper"/></condition>
        <effect prob="0.95"><set var="light^p" value="on"/></effect>
        <effect prob="0.05"><set var="light^p" value="off"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="AskLight"/></condition>
        <effect prob="0.1"><set var="light^p" value="on"/></effect>
        <effect prob="0.9"><set var="light^p" value="off"/></effect>
      </case>
    </rule>
  </model>

  <model id="speak" trigger="a_m">
    <rule id="words">
      <case>
        <condition><if var="a_m" value="AskLight"/></condition>
        <effect><set var="u_m" value="Is its light on?"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Advise({Fault})"/></condition>
        <effect><set var="u_m" value="Please check the {Fault}."/></effect>
      </case>
    </rule>
  </model>
</domain>
