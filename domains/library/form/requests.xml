<!-- What users say about the dialogue itself, whatever the domain. -->
<model id="requests" trigger="user^t">
  <rule id="restart">
    <case>
      <condition>
        <if var="words" relation="contains" value="((start|begin) (all)? (over|again|afresh|from scratch)|restart|
            reset|cancel everything|forget everything)"/>
      </condition>
      <effect><set var="parse" value="act(Request(restart))" exclusive="false"/></effect>
    </case>
  </rule>

  <rule id="help">
    <case>
      <condition>
        <if var="words" value="(please|can you|could you)? (help|help me|i need help|what do you mean|what can (i|
            you) (say|do)|how does this work|im (lost|confused)|i dont understand) (please)?"/>
      </condition>
      <effect><set var="parse" value="act(Request(help))" exclusive="false"/></effect>
    </case>
  </rule>

  <rule id="pause">
    <case>
      <condition>
        <if var="words" value="(please)? (wait|hang on|hold on|let me (think|see|check)|(just|give me|wait)? (a|one|
            number(1)) (moment|minute|second|sec)) (please)?"/>
      </condition>
      <effect><set var="parse" value="[act(Request(pause)), ignore(1)]" exclusive="false"/></effect>
    </case>
  </rule>

  <rule id="goodbye">
    <case>
      <condition>
        <or>
          <if var="words" relation="contains" value="(goodbye|bye|(thats|that is|that will be|thatll be) all)"/>
          <if var="words" value="(no)? (quit|exit|stop|cancel|never mind|forget it|hang up) (please)?"/>
        </or>
      </condition>
      <effect><set var="parse" value="act(Bye())" exclusive="false"/></effect>
    </case>
  </rule>

  <rule id="courtesy">
    <case>
      <condition><if var="words" value="(hello|hi|hey|good morning|good afternoon|good evening) (there)?"/></condition>
      <effect><set var="parse" value="act(Greet())" exclusive="false"/></effect>
    </case>
    <!-- "I would like to book a table" says only that the dialogue may begin. -->
    <case>
      <condition>
        <if var="words" relation="contains" value="(i|we|id|wed) * (book|reserve|order|hire|rent|make a (booking|
            reservation))"/>
        <if var="words" relation="!=" value="*(*"/>
        <if var="belief" value="[]"/>
      </condition>
      <effect><set var="parse" value="act(Request(start))" exclusive="false"/></effect>
    </case>
    <case>
      <condition><if var="words" value="(thanks|thank you|cheers) (a lot|so much|very much)?"/></condition>
      <effect><set var="parse" value="act(Thank())" exclusive="false"/></effect>
    </case>
  </rule>

  <!-- "What should I change?" "The date." takes that value back, and the policy asks for it again. -->
  <rule id="named-question">
    <case>
      <condition>
        <if var="words" value="(no|* change)? (the|my|wrong) *"/>
        <if var="agenda" relation="contains" value="{S}"/>
        <if var="Name" relation="in" value="fieldOf({question({S})},called)"/>
        <if var="words" value="* (the|my|wrong) {Name} (is wrong)? (please)?"/>
        <if var="believed" relation="contains" value="shown({S},{F})"/>
      </condition>
      <effect><set var="parse" value="act(Assert(negate({F})))" exclusive="false"/></effect>
    </case>
  </rule>

  <!-- So does "Not Boston", with nothing in its place. -->
  <rule id="not-that-value">
    <case>
      <condition>
        <if var="words" value="(no)? not (to|from|on|at|in|for)? {Kind}({V})"/>
        <if var="believed" relation="contains" value="shown({S},{Sort}({I},{V}))"/>
      </condition>
      <effect><set var="parse" value="act(Assert(Neg({Sort})({I},{V})))" exclusive="false"/></effect>
    </case>
  </rule>

  <!-- And "Go back", or a bare no to "To Boston, then. Where from?", takes back the last answer. -->
  <rule id="take-back">
    <case>
      <condition>
        <if var="words" value="(no|nope|(no)? (thats)? wrong|go back|undo|scratch that)"/>
        <or>
          <if var="words" value="(go back|undo|scratch that)"/>
          <and><if var="aside" value="*, then."/><if var="polar-qud" value="-1"/></and>
        </or>
        <if var="believed" relation="contains" value="shown({S},{F})"/>
        <if var="topic" relation="contains" value="{S}"/>
      </condition>
      <effect><set var="parse" value="act(Assert(negate({F})))" exclusive="false"/></effect>
    </case>
  </rule>

  <!-- "What day will you return?" "No." -->
  <rule id="no-such-thing">
    <case>
      <condition>
        <if var="words" value="(no|nope|never|(i|we) (wont|will not|dont))"/>
        <if var="polar-qud" value="-1"/>
        <if var="aside" relation="!=" value="*, then."/>
        <if var="a_m" value="Ask({S}(X1))"/>
        <let var="Premise" value="fieldOf({question({S})},only-if)"/>
        <if var="Premise" value="{P}(yes)"/>
      </condition>
      <effect><set var="parse" value="answer({P},no)" exclusive="false"/></effect>
    </case>
  </rule>
</model>
