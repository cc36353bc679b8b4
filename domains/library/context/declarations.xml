<!-- What the library's rules share: functions, settings, parameters, and an index of the author's questions. -->
<domain>
  <function name="mentions">probdial:mentions</function>
  <function name="terms">probdial:terms</function>
  <function name="asKind">probdial:asKind</function>
  <function name="substitute">probdial:substitute</function>
  <function name="negate">probdial:negate</function>
  <function name="arguments">probdial:arguments</function>
  <function name="affirm">probdial:affirm</function>
  <function name="termOf">probdial:termOf</function>
  <function name="variablesOf">probdial:variablesOf</function>
  <function name="newVariable">probdial:newVariable</function>
  <function name="fieldOf">probdial:fieldOf</function>
  <function name="firstOf">probdial:firstOf</function>
  <function name="lastOf">probdial:lastOf</function>
  <function name="memberAt">probdial:memberAt</function>
  <function name="sizeOf">probdial:sizeOf</function>
  <function name="oneOrAll">probdial:oneOrAll</function>
  <function name="cueOf">probdial:cueOf</function>
  <function name="joined">probdial:joined</function>
  <function name="draft">probdial:draft</function>
  <function name="phrase">probdial:phrase</function>

  <array name="qud"/>
  <summary name="facts" of="fact(*)"/>

  <settings>
    <pruning>joint</pruning>
    <!-- The parameters below move in `probdial learn`, and never in the course of a dialogue. -->
    <learning>offline</learning>
    <!-- Enough to keep the values of one utterance together. More would cost time, and change little. -->
    <budget>16</budget>
    <modules>probdial:belief</modules>
    <monitor>nsu_u, a_u, sentence, new-fec, a_m, qud[*].q, qud[*].fec, max-qud, facts, slot(*)</monitor>
    <hide>
      question(*), signature, owners, slots, attributes, qud.places, qud.size, qud[*].utt, polar-qud, last-issue,
      focus, fact(*), belief, believed, day-in-mind, speaker, words, nsu_a, parse, answers, content, told, topic,
      uptake
    </hide>
  </settings>

  <!-- The thesis's constants are the means of these priors. -->
  <parameters>
    <variable id="theta_assert"><distrib type="beta"><alpha>15</alpha><alpha>5</alpha></distrib></variable>
    <variable id="theta_probably"><distrib type="beta"><alpha>15</alpha><alpha>5</alpha></distrib></variable>
    <variable id="theta_possibly"><distrib type="beta"><alpha>10</alpha><alpha>10</alpha></distrib></variable>
    <variable id="theta_unlikely"><distrib type="beta"><alpha>5</alpha><alpha>15</alpha></distrib></variable>
    <variable id="theta_salience"><distrib type="gaussian"><mean>1</mean><variance>0.01</variance></distrib></variable>
  </parameters>

  <initialstate>
    <!-- The depth of the QUD. When it is full, a new issue pushes out the oldest. -->
    <variable id="qud.places"><value>[1,2,3]</value></variable>
    <variable id="qud.size"><value>0</value></variable>
    <variable id="max-qud"><value>0</value></variable>
    <variable id="belief"><value>[]</value></variable>
    <variable id="question(unparsed)">
      <value>[means(my answer to that is yes), denial(my answer to that is no)]</value>
    </variable>
    <variable id="question(meaning)"><value>[ask(What do you mean by @meaning?)]</value></variable>
    <!-- A thing has one value of each of these, so that a new price replaces the old one. -->
    <variable id="attributes"><value>[time, date, place, price, number]</value></variable>
  </initialstate>

  <model id="index" trigger="qud.places">
    <!-- origin(place,city,C1) says that the question "origin" takes a place, and holds it as city(C1,Oslo). -->
    <!-- `owners` looks the other way, as in C1(origin). -->
    <rule id="signature">
      <case>
        <condition>
          <collect var="Entries" value="{S}({Kind},firstOf(fieldOf({Record},sort),{Kind}),{I})">
            <if var="question({S})" relation="contains" value="kind({Kind})"/>
            <let var="Record" value="{question({S})}"/>
            <if var="Record" relation="contains" value="(individual|limit)({I})"/>
          </collect>
          <collect var="Owners" value="{J}({T})"><if var="Entries" relation="contains" value="{T}(*,*,{J})"/></collect>
          <collect var="Names" value="{Name}">
            <if var="question({Name})" relation="contains" value="(kind|whether)(*)"/>
          </collect>
        </condition>
        <effect>
          <set var="signature" value="{Entries}"/>
          <set var="owners" value="{Owners}"/>
          <set var="slots" value="{Names}"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
