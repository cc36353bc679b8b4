<!--
  From `parse` to a reading, in three rounds:

    answers     the question that each mention answers: answer(origin,Denver)
    content     what the utterance spells out: act(…), fec(…), and told(origin(Denver))
    reading^t   what its class makes of it: act(…), fec(…), and `content` if that counts too
                (or `instead`, if it must not)
-->
<domain>
  <model id="answers" trigger="parse">
    <rule id="new-answers">
      <case><effect><set var="answers" value="[]" exclusive="false"/></effect></case>
    </rule>

    <rule id="stated-answer">
      <case>
        <condition>
          <if var="parse" relation="contains" value="answer({S},{V})"/>
          <if var="parse" relation="!contains" value="ignore({V})"/>
        </condition>
        <effect><set var="answers" value="answer({S},{V})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="content" trigger="answers">
    <rule id="stated-acts">
      <case>
        <condition>
          <collect var="Items" value="{Item}">
            <if var="Item" relation="in" value="{parse}"/>
            <if var="Item" value="(act|fec)(*)"/>
          </collect>
        </condition>
        <effect><set var="content" value="[{answers}, {Items}]" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- Of two answers to one question, the last counts. -->
    <rule id="describe">
      <case>
        <condition>
          <if var="answers" relation="contains" value="answer({S},*)"/>
          <let var="Record" value="{question({S})}"/>
          <let var="I" value="fieldOf({Record},individual)"/>
          <if var="signature" relation="contains" value="{S}(*,{Sort},{I})"/>
          <collect var="Values" value="{Any}">
            <if var="answers" relation="contains" value="answer({S},{Any})"/>
          </collect>
          <let var="Said" value="lastOf({Values})"/>
          <!-- "And two children" adds to what is known. -->
          <collect var="Extended" value="{Old}+{Said}">
            <if var="parse" relation="contains" value="and"/>
            <if var="Record" relation="contains" value="adds-up"/>
            <let var="Old" value="{slot({S})}"/>
          </collect>
          <let var="V" value="firstOf({Extended},{Said})"/>
          <collect var="Bounded" value="[fec({Bound}({I},{Limit})), fec({Sort}({Limit},{V})), told({S}({Bound} {V}))]">
            <if var="parse" relation="contains" value="bound({Bound},{V})"/>
            <let var="Limit" value="fieldOf({Record},limit)"/>
          </collect>
          <collect var="Plain" value="[fec({Sort}({I},{V})), told({S}({V}))]"><if var="Bounded" value="[]"/></collect>
          <!-- A value that the antecedent gave otherwise is denied. -->
          <collect var="Denials" value="act(Assert(negate({Sort}({J},{Shown}))))">
            <if var="speaker" value="u"/>
            <if var="focus" relation="contains" value="shown({S},{Sort}({J},{Shown}))"/>
            <if var="Shown" relation="!=" value="{V}"/>
          </collect>
        </condition>
        <effect>
          <set var="content" value="[{Denials}, answered({S}({I})), {Plain}, {Bounded}]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <rule id="polar-answer">
      <case>
        <condition>
          <if var="answers" relation="contains" value="answer({S},yes)"/>
          <let var="P" value="fieldOf({question({S})},whether)"/>
        </condition>
        <effect><set var="content" value="[act(Assert({P})), told({S}(yes))]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="polar-denial">
      <case>
        <condition>
          <if var="answers" relation="contains" value="answer({S},no)"/>
          <let var="P" value="fieldOf({question({S})},whether)"/>
        </condition>
        <effect><set var="content" value="[act(Assert(negate({P}))), told({S}(no))]" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="sentences" trigger="content">
    <rule id="new-reading">
      <case><effect><set var="reading^t" value="[]" exclusive="false"/></effect></case>
    </rule>

    <!-- A bare "Boston?" that answers nothing is left to the rules for clarification. -->
    <rule id="full-sentence">
      <case>
        <condition>
          <if var="nsu_a" value="NoNsu"/>
          <if var="content" relation="contains" value="(act|answer)(*)"/>
          <if var="content" relation="!contains" value="queried"/>
        </condition>
        <effect><set var="reading^t" value="content" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
