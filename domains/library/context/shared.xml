<!-- What the library shows to authors, and what all its rules share. Every other variable is private. -->
<domain namespace="probdial">
  <public>u_u, u_m, asks^t, recorded^t, silence^t, user^t, system^t, words, reading, parse, nsu_u, nsu_m</public>
  <public>a_u, a_m, new-fec, uptake, sentence, qud[*].q, qud[*].fec, qud[*].utt, qud.size, max-qud, facts, fact(*)</public>
  <public>task, slot(*), belief, objection^t, proposal^t, details^t, next, ready^t, aside, over, theta_*, *_cost</public>

  <function name="affirm">probdial:affirm</function>
  <function name="argument">probdial:argument</function>
  <function name="arguments">probdial:arguments</function>
  <function name="boundOf">probdial:boundOf</function>
  <function name="firstOf">probdial:firstOf</function>
  <function name="lastOf">probdial:lastOf</function>
  <function name="memberAt">probdial:memberAt</function>
  <function name="negate">probdial:negate</function>
  <function name="newVariable">probdial:newVariable</function>
  <function name="oneOrAll">probdial:oneOrAll</function>
  <function name="say">probdial:say</function>
  <function name="sizeOf">probdial:sizeOf</function>
  <function name="substitute">probdial:substitute</function>
  <function name="termOf">probdial:termOf</function>
  <function name="variablesOf">probdial:variablesOf</function>
  <array name="qud"/>
  <summary name="facts" of="fact(*)"/>

  <settings>
    <modules>probdial:understanding, probdial:backend, probdial:records</modules>
    <monitor>task, slot(*), nsu_u, a_u, sentence, new-fec, a_m, qud[*].q, qud[*].fec, max-qud, facts</monitor>
    <hide>words, reading, parse, uptake, qud.size, qud[*].utt, fact(*), belief, next, aside, *_cost, nsu_m</hide>
  </settings>

  <!-- The thesis's constants are the means of these priors. -->
  <parameters learning="offline">
    <variable id="theta_assert"><distrib type="beta"><alpha>15</alpha><alpha>5</alpha></distrib></variable>
    <variable id="theta_probably"><distrib type="beta"><alpha>15</alpha><alpha>5</alpha></distrib></variable>
    <variable id="theta_possibly"><distrib type="beta"><alpha>10</alpha><alpha>10</alpha></distrib></variable>
    <variable id="theta_unlikely"><distrib type="beta"><alpha>5</alpha><alpha>15</alpha></distrib></variable>
    <variable id="theta_salience"><distrib type="gaussian"><mean>1</mean><variance>0.01</variance></distrib></variable>
  </parameters>

  <!-- All that the policy weighs. A domain may declare any of them anew. -->
  <initialstate>
    <!-- One more turn. -->
    <variable id="turn_cost"><value>1</value></variable>
    <!-- Going on with a wrong value or task. So what is right with less than 0.75 is checked. -->
    <variable id="value_cost"><value>4</value></variable>
    <!-- Acting on a yes that was not meant. So a yes must have 0.9. -->
    <variable id="action_cost"><value>8</value></variable>
  </initialstate>
</domain>
