<!--
  A reading becomes the speaker's dialogue act and `new-fec`. A user's turn with several acts has a set of them in a_u,
  and one that nothing understood has None. `told` lists the answers that it gave, as in [origin(Oslo)].
-->
<domain>
  <model id="acts" trigger="reading^t">
    <rule id="user-act">
      <case>
        <condition>
          <if var="speaker" value="u"/>
          <collect var="Content" value="{content}">
            <if var="reading^t" relation="contains" value="content"/>
            <if var="reading^t" relation="!contains" value="instead"/>
          </collect>
          <let var="Items" value="[{reading^t}, {Content}]"/>
          <collect var="Told" value="{T}"><if var="Content" relation="contains" value="told({T})"/></collect>
          <!-- Answers to all the parts of a question make one assertion. -->
          <collect var="Wholes" value="{Whole}">
            <if var="Content" relation="contains" value="answered({Part}(*))"/>
            <let var="Name" value="fieldOf({question({Part})},part-of)"/>
            <let var="Whole" value="fieldOf({question({Name})},whether)"/>
            <collect var="Missing" value="{J}">
              <if var="J" relation="in" value="arguments({Whole})"/>
              <if var="Content" relation="!contains" value="answered(*({J}))"/>
            </collect>
            <if var="Missing" value="[]"/>
          </collect>
          <collect var="Acts" value="{Act}"><if var="Items" relation="contains" value="act({Act})"/></collect>
          <collect var="Answers" value="Assert(firstOf({Holding},{S}({I})))">
            <if var="Content" relation="contains" value="answered({S}({I}))"/>
            <collect var="Holding" value="{W}">
              <if var="W" relation="in" value="{Wholes}"/>
              <if var="I" relation="in" value="arguments({W})"/>
            </collect>
          </collect>
          <!-- What is said now outdates what a "yes" carries over from the antecedent. -->
          <collect var="Carried" value="{F}">
            <if var="reading^t" relation="contains" value="fec({Fs})"/>
            <if var="F" relation="in" value="{Fs}"/>
            <collect var="Outdating" value="{About}">
              <if var="Content" relation="contains" value="answered({About}(*))"/>
              <if var="focus" relation="contains" value="shown({About},{F})"/>
            </collect>
            <if var="Outdating" value="[]"/>
          </collect>
          <collect var="Fec" value="{G}"><if var="Content" relation="contains" value="fec({G})"/></collect>
        </condition>
        <effect>
          <clear var="a_u"/>
          <set var="a_u" value="oneOrAll([{Acts}, {Answers}])"/>
          <set var="new-fec" value="[{Carried}, {Fec}]"/>
          <set var="told" value="{Told}"/>
        </effect>
      </case>
    </rule>

    <!-- The first of these that there is becomes the act of a recorded system turn. Its values are its FECs. -->
    <rule id="system-act">
      <case>
        <condition>
          <if var="speaker" value="m"/>
          <let var="Items" value="[{content}, {reading^t}]"/>
          <collect var="Stated" value="{Act}"><if var="parse" relation="contains" value="act({Act})"/></collect>
          <collect var="Open" value="{S}(X1)">
            <if var="parse" relation="contains" value="asks({S})"/>
            <if var="signature" relation="contains" value="{S}(*)"/>
          </collect>
          <collect var="Wh" value="Ask(termOf(all,{Open}))"><if var="Open" relation="!=" value="[]"/></collect>
          <collect var="Polar" value="Ask(fieldOf({question({Name})},whether))">
            <if var="parse" relation="contains" value="asks({Name})"/>
          </collect>
          <collect var="Fragment" value="{Resolved}">
            <if var="reading^t" relation="contains" value="act({Resolved})"/>
          </collect>
          <collect var="Fec" value="{F}"><if var="Items" relation="contains" value="fec({F})"/></collect>
          <collect var="Told" value="{T}"><if var="Items" relation="contains" value="told({T})"/></collect>
          <collect var="Whole" value="{P}">
            <if var="Told" relation="contains" value="{Part}(*)"/>
            <let var="Parent" value="fieldOf({question({Part})},part-of)"/>
            <let var="P" value="fieldOf({question({Parent})},whether)"/>
            <collect var="Individuals" value="{I}">
              <if var="Items" relation="contains" value="answered(*({I}))"/>
            </collect>
            <if var="Individuals" value="arguments({P})"/>
          </collect>
          <collect var="Several" value="correct({Told})">
            <let var="Count" value="sizeOf({Told})"/>
            <if var="Count" relation="&gt;" value="1"/>
          </collect>
          <!-- A long sentence that merely has values in it is no check of them. -->
          <collect var="Checked" value="firstOf({Whole},{Several},lastOf({Fec}))">
            <let var="Length" value="sizeOf({words})"/>
            <or>
              <if var="Length" relation="&lt;" value="9"/>
              <if var="words" relation="contains" value="(correct|right|confirm|verify|review|i have you|you (want|are|
                  would like))"/>
            </or>
          </collect>
          <collect var="Move" value="Ask"><if var="parse" relation="contains" value="asking"/></collect>
          <!-- A question that we cannot parse is still raised, so that its "yes" confirms nothing else. -->
          <let var="Plain" value="firstOf({Move},Assert)(firstOf({Checked},unparsed({words})))"/>
        </condition>
        <effect>
          <set var="a_m" value="firstOf({Stated},{Wh},{Polar},{Fragment},{Plain})"/>
          <set var="new-fec" value="{Fec}"/>
          <set var="recorded^t" value="true"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
