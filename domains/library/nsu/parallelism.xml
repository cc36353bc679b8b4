<!--
  Partial parallelism (section 4.2.1): the question that a mention answers, where no word of the utterance says so.
  Beside answer(…), `answers` gets notes: `guessed` (the antecedent has no place for it), `queried` and `unlisted`.
-->
<domain>
  <model id="parallelism" trigger="parse">
    <rule id="place-mention">
      <case>
        <condition>
          <if var="Term" relation="in" value="terms({words})"/>
          <if var="Term" value="{Kind}({Mention})"/>
          <if var="parse" relation="!contains" value="(answer(*,{Mention})|ignore({Mention}))"/>
          <collect var="Fitting" value="{T}">
            <if var="signature" relation="contains" value="{T}({Kind},*)"/>
            <if var="parse" relation="!contains" value="answer({T},*)"/>
          </collect>
          <!-- The latest question can make a time of a bare "six", and a place of an unknown name. -->
          <collect var="Asked" value="answer({S},{V})">
            <if var="focus" relation="contains" value="asked({S})"/>
            <or><if var="speaker" value="u"/><if var="parse" relation="contains" value="bare"/></or>
            <if var="parse" relation="!contains" value="answer({S},*)"/>
            <let var="Wanted" value="fieldOf({question({S})},kind)"/>
            <or>
              <if var="Wanted" value="{Kind}"/>
              <and>
                <if var="max-qud" var2="qud.size"/>
                <or>
                  <if var="parse" relation="contains" value="short"/>
                  <and>
                    <or><if var="Kind" value="name"/><if var="Wanted" value="time"/></or>
                    <if var="words" relation="!contains" value="{Wanted}(*)"/>
                  </and>
                </or>
              </and>
              <and><if var="Kind" value="name"/><if var="parse" relation="contains" value="short"/></and>
            </or>
            <let var="V" value="asKind({Wanted},{Term},{day-in-mind})"/>
          </collect>
          <collect var="Echoed" value="answer({E},{Mention})">
            <or>
              <if var="focus" relation="contains" value="shown({E},*(*,{Mention}))"/>
              <if var="belief" relation="contains" value="{E}({Mention})"/>
            </or>
            <or><if var="E" relation="in" value="{Fitting}"/><if var="Kind" value="name"/></or>
          </collect>
          <collect var="Shown" value="answer({C},{Mention})">
            <if var="C" relation="in" value="{Fitting}"/>
            <if var="focus" relation="contains" value="shown({C},*)"/>
          </collect>
          <collect var="Coerced" value="answer({D},asKind(fieldOf({question({D})},kind),{Term},{day-in-mind}))">
            <or>
              <if var="parse" relation="contains" value="short"/>
              <and><if var="Kind" value="number"/><if var="parse" relation="contains" value="polar(no)"/></and>
            </or>
            <if var="focus" relation="contains" value="shown({D},{Sort}(*))"/>
            <!-- An unknown word replaces a value only if that was checked, or objected to. -->
            <or>
              <if var="Kind" relation="!=" value="name"/>
              <if var="parse" relation="contains" value="polar(no)"/>
              <if var="qud[max-qud].q" value="{Sort}(*)"/>
            </or>
          </collect>
          <!-- Failing that: the question that was answered last, then one without an answer, then any of the kind. -->
          <collect var="Recent" value="{R}">
            <if var="Asked" value="[]"/>
            <if var="R" relation="in" value="{Fitting}"/>
            <if var="topic" relation="contains" value="{R}"/>
          </collect>
          <collect var="Guessed" value="answer({G},{Mention})">
            <if var="Asked" value="[]"/>
            <not><if var="Kind" value="number"/><if var="parse" relation="!contains" value="short"/></not>
            <!-- "Can't think of one" counts nobody. -->
            <not><if var="Term" value="number(1)"/><if var="parse" relation="!contains" value="(bare|and|polar(no))"/></not>
            <not><if var="Kind" value="name"/><if var="parse" relation="!contains" value="polar(no)"/></not>
            <collect var="Corrected" value="{Recent}">
              <if var="parse" relation="contains" value="(polar(no)|about|and|short)"/>
            </collect>
            <collect var="Unfilled" value="{U}">
              <if var="speaker" value="u"/>
              <if var="U" relation="in" value="{Fitting}"/>
              <if var="belief" relation="!contains" value="{U}(*)"/>
              <not><let var="Condition" value="fieldOf({question({U})},only-if)"/></not>
            </collect>
            <let var="G" value="firstOf({Corrected},{Unfilled},{Fitting})"/>
          </collect>
          <!-- "Where from?" "No, London" answers the question before. -->
          <collect var="Retracted" value="answer({Before},{Mention})">
            <if var="words" value="(wait|oh|sorry|actually)? (no|i mean|i meant|i said|make that) *"/>
            <if var="focus" relation="!contains" value="shown(*)"/>
            <if var="Before" relation="in" value="{Fitting}"/>
            <if var="topic" relation="contains" value="{Before}"/>
          </collect>
          <let var="One" value="firstOf({Retracted},{Asked},{Echoed},{Shown},{Coerced},{Guessed})"/>
          <let var="Other" value="firstOf({Retracted},{Asked},{Echoed},lastOf({Shown}),{Coerced},{Guessed})"/>
          <collect var="Note" value="guessed">
            <not><let var="Fit" value="firstOf({Asked},{Shown},{Coerced})"/></not>
          </collect>
        </condition>
        <!-- "No, Denver" could correct either of two cities. -->
        <effect prob="0.5"><set var="answers" value="[{One}, {Note}]" exclusive="false"/></effect>
        <effect prob="0.5"><set var="answers" value="[{Other}, {Note}]" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- A few words that no rule knows, and no question. Only their class can say what they do. -->
    <rule id="unlisted">
      <case>
        <condition>
          <if var="parse" relation="!contains" value="(asking|about|doubt|(polar|modal|attitude|quantifier|wh|pick|act|
              answer|heads)(*))"/>
          <let var="Length" value="sizeOf({words})"/>
          <if var="Length" relation="&lt;" value="8"/>
          <collect var="Values" value="{Term}">
            <if var="Term" relation="in" value="terms({words})"/>
            <if var="Term" relation="!=" value="name(*)"/>
          </collect>
          <if var="Values" value="[]"/>
          <if var="words" relation="!=" value="*()"/>
        </condition>
        <effect><set var="answers" value="unlisted" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="queried">
      <case>
        <condition>
          <if var="parse" relation="contains" value="asking"/>
          <or>
            <if var="parse" relation="contains" value="bare"/>
            <and>
              <if var="parse" relation="contains" value="short"/>
              <if var="words" relation="contains" value="(you (say|said|mean)|was (that|it))"/>
            </and>
          </or>
          <or>
            <if var="speaker" value="m"/>
            <and>
              <if var="focus" relation="!contains" value="asked(*)"/>
              <or>
                <if var="focus" relation="contains" value="shown(*)"/>
                <and><if var="u_u" value="{Said}?"/><if var="u_m" relation="contains" value="{Said}"/></and>
              </or>
            </and>
          </or>
        </condition>
        <effect><set var="answers" value="queried" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <!-- How the answers relate to the antecedent is what tells the classes apart. -->
  <model id="relations" trigger="answers">
    <rule id="relations">
      <case>
        <condition>
          <if var="answers" relation="contains" value="answer(*)"/>
          <collect var="Expected" value="expected">
            <if var="answers" relation="contains" value="answer({S},*)"/>
            <or>
              <if var="focus" relation="contains" value="asked({S})"/>
              <if var="qud[max-qud].q" value="{S}(*)"/>
              <!-- "Back on what day?" "One way" answers by denying the premise. -->
              <and>
                <if var="focus" relation="contains" value="asked({Dependent})"/>
                <let var="Premise" value="fieldOf({question({Dependent})},only-if)"/>
                <if var="Premise" value="{S}(*)"/>
              </and>
            </or>
          </collect>
          <collect var="Corrected" value="corrects({Sort}({I},{Old}))">
            <if var="answers" relation="contains" value="answer({C},{New})"/>
            <if var="signature" relation="contains" value="{C}(*,{Sort},*)"/>
            <if var="focus" relation="contains" value="shown({C},{Sort}({I},{Old}))"/>
            <if var="Old" relation="!=" value="{New}"/>
          </collect>
          <collect var="Revised" value="revises({R})">
            <if var="answers" relation="contains" value="answer({R},{Now})"/>
            <if var="belief" relation="contains" value="{R}({Before})"/>
            <if var="Before" relation="!=" value="{Now}"/>
          </collect>
          <collect var="Fresh" value="{N}">
            <if var="answers" relation="contains" value="answer({N},{V})"/>
            <if var="focus" relation="!contains" value="shown({N},*(*,{V}))"/>
          </collect>
          <collect var="Echo" value="echo"><if var="Fresh" value="[]"/></collect>
        </condition>
        <effect><set var="content" value="[{Expected}, {Corrected}, {Revised}, {Echo}]" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="topic" trigger="told">
    <rule id="topic" keep="true">
      <case>
        <condition>
          <collect var="Names" value="{S}"><if var="told" relation="contains" value="{S}(*)"/></collect>
          <if var="Names" relation="!=" value="[]"/>
        </condition>
        <effect><set var="topic" value="{Names}"/></effect>
      </case>
    </rule>
  </model>
</domain>
