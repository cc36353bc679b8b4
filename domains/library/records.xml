<!--
  Asking again for what was not heard well, and finding the caller's record. The module probdial:records gives:

    doubts        doubt(Q,Chance,How,Tries): the chance that Q's likeliest value is wrong, and how best to ask again
    answer(T,R)   for the record R of task T, the ids that the answers point to. None is "none of them".

  The doubts owe nothing to the table. So nor does any question, and a caller learns only when they have been found.
-->
<domain namespace="probdial">
  <initialstate>
    <!-- Taking the caller for someone else. So a record must have 0.95. -->
    <variable id="record_cost"><value>20</value></variable>
  </initialstate>
  <declare>mostTries(3)</declare>

  <define head="exhausted({Q})">
    <if var="doubts" relation="contains" value="doubt({Q},*,*,{Tries})"/>
    <holds value="mostTries({Most})"/>
    <none><if var="Tries" relation="&lt;" value="{Most}"/></none>
  </define>

  <define head="again({Q},{Chance},Ask(again({Issue},{How})))">
    <if var="doubts" relation="contains" value="doubt({Q},{Chance},{How},*)"/>
    <if var="marks" relation="!contains" value="skipped({current},{Q})"/>
    <none><holds value="exhausted({Q})"/></none>
    <holds value="issue({current},{Q},{Issue})"/>
  </define>

  <define head="identified({T},{Id})">
    <holds value="record({T},{R})"/>
    <likeliest var="Id" of="answer({T},{R})" probability="P"/>
    <let var="Least" value="1-{turn_cost}/{record_cost}"/>
    <if var="P" relation="&gt;" value="{Least}"/>
  </define>

  <!-- The first of these that holds is the next step of an identification. -->
  <define head="identifying(Idle())"><if var="completed" value="{belief}"/></define>
  <define head="identifying(Complete())"><holds value="identified({current},*)"/></define>
  <!-- A detail that is still unknown settles more than a second try at another. -->
  <define head="identifying(Ask({Issue}))">
    <holds value="open({current},{Q})"/>
    <if var="doubts" relation="!contains" value="doubt({Q},...)"/>
    <holds value="issue({current},{Q},{Issue})"/>
  </define>
  <!-- Then the most doubtful one, while hearing it rightly is worth a turn. -->
  <define head="identifying({Act})">
    <holds value="again(*,{Chance},{Act})"/>
    <let var="Least" value="{turn_cost}/{record_cost}"/>
    <if var="Chance" relation="&gt;" value="{Least}"/>
    <none><holds value="again(*,{Other},*)"/><if var="Other" relation="&gt;" value="{Chance}"/></none>
  </define>
  <define head="identifying(Handover())"><holds value="handover(*)"/></define>
  <define head="identifying(GiveUp())"/>

  <define head="proceeding({Act})">
    <holds value="record({current},*)"/>
    <first><holds value="identifying({Act})"/></first>
  </define>

  <!--
    Elsewhere, a value that is more likely wrong than right is asked for again, since its check would waste a turn. A
    name is spelt once wherever it would be checked.
  -->
  <define head="proceeding({Act})">
    <if var="doubts" relation="contains" value="doubt({Q},{Chance},{How},{Tries})"/>
    <if var="completed" relation="!=" value="{belief}"/>
    <first>
      <and><if var="How" value="(name|name-first|name-last)"/><if var="Tries" value="1"/><let var="Least" value="{turn_cost}/{value_cost}"/></and>
      <let var="Least" value="0.5"/>
    </first>
    <if var="Chance" relation="&gt;" value="{Least}"/>
    <holds value="again({Q},*,{Act})"/>
  </define>

  <!-- "The name is wrong": what was heard still counts, less the value that was read back. -->
  <model id="misheard" trigger="moves">
    <rule id="misheard">
      <condition>
        <if var="moves" relation="contains" value="change({Q})"/>
        <holds value="kind({current},{Q},(name|birthdate|postcode|phone|digits|code))"/>
        <holds value="shown({Q},{V})"/>
      </condition>
      <effect><add var="meaning^t" value="deny({Q},{V})"/></effect>
    </rule>
  </model>

  <!-- A record's id is a slot, but no fact that could be asked about. -->
  <define head="answering({T},{R},*,[])"><holds value="record({T},{R})"/></define>

  <model id="not-found" trigger="next">
    <rule id="explain-handover">
      <condition><if var="next" value="Handover()"/><if var="preface" value="None"/></condition>
      <effect><set var="preface" value="[say(failed(no-record))]"/></effect>
    </rule>
  </model>

  <model id="found" trigger="a_m" keep="true">
    <rule id="found">
      <case>
        <condition><if var="a_m" value="Complete()"/><holds value="record({current},{R})"/><holds value="identified({current},{Id})"/></condition>
        <effect><set var="answer({current},{R})" value="{Id}"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="GiveUp()"/></condition>
        <effect><set var="outcome^t" value="failed(no-record)"/></effect>
      </case>
    </rule>
  </model>
</domain>
