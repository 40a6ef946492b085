// Generated from spec/ by `npm run generate`. Do not edit.
import type { RouteHandler } from 'fastify';

import type { AdmitBrowserData, AdmitBrowserErrors, AdmitBrowserResponses, AnswerMcpQuestionData, AnswerMcpQuestionErrors, AnswerMcpQuestionResponses, CancelAppCallData, CancelAppCallErrors, CancelAppCallResponses, CancelEvalRunData, CancelEvalRunErrors, CancelEvalRunResponses, CancelInvocationData, CancelInvocationErrors, CancelInvocationResponses, CancelMcpOperationData, CancelMcpOperationErrors, CancelMcpOperationResponses, CloseAppData, CloseAppErrors, CloseAppResponses, CloseMcpSessionData, CloseMcpSessionErrors, CloseMcpSessionResponses, CompareEvalRunsData, CompareEvalRunsErrors, CompareEvalRunsResponses, CreateHandoffErrors, CreateHandoffResponses, CreateInvocationData, CreateInvocationErrors, CreateInvocationResponses, DecideAppChallengeData, DecideAppChallengeErrors, DecideAppChallengeResponses, DeleteAppData, DeleteAppErrors, DeleteAppResponses, DeleteHostSessionData, DeleteHostSessionErrors, DeleteHostSessionResponses, DiffEpochsData, DiffEpochsErrors, DiffEpochsResponses, DiscoverHostsErrors, DiscoverHostsResponses, GetAdoptionErrors, GetAdoptionResponses, GetApplicationErrors, GetApplicationResponses, GetCaptureData, GetCaptureErrors, GetCaptureResponses, GetDocumentData, GetDocumentErrors, GetDocumentResponses, GetEpochData, GetEpochErrors, GetEpochFileData, GetEpochFileErrors, GetEpochFileResponses, GetEpochResponses, GetEvalArtifactData, GetEvalArtifactErrors, GetEvalArtifactResponses, GetEvalJobData, GetEvalJobErrors, GetEvalJobResponses, GetEvalResultsData, GetEvalResultsErrors, GetEvalResultsResponses, GetEvalRunData, GetEvalRunErrors, GetEvalRunResponses, GetHostSessionData, GetHostSessionErrors, GetHostSessionResponses, GetInspectorStatusErrors, GetInspectorStatusResponses, GetInvocationData, GetInvocationErrors, GetInvocationResponses, GetLeafSourceData, GetLeafSourceErrors, GetLeafSourceResponses, GetManifestErrors, GetManifestResponses, GetMcpCatalogData, GetMcpCatalogErrors, GetMcpCatalogResponses, GetMcpConfigData, GetMcpConfigErrors, GetMcpConfigResponses, GetMcpConnectionData, GetMcpConnectionErrors, GetMcpConnectionResponses, GetMcpSessionData, GetMcpSessionErrors, GetMcpSessionResponses, GetServerListingData, GetServerListingErrors, GetServerListingResponses, GetSessionErrors, GetSessionResponses, GetSkillData, GetSkillErrors, GetSkillResponses, GetSpecErrors, GetSpecResponses, GetStatusErrors, GetStatusResponses, GradeEvalRunData, GradeEvalRunErrors, GradeEvalRunResponses, LaunchHostSessionData, LaunchHostSessionErrors, LaunchHostSessionResponses, LaunchInspectorData, LaunchInspectorErrors, LaunchInspectorResponses, ListAppChallengesData, ListAppChallengesErrors, ListAppChallengesResponses, ListAppLaunchesData, ListAppLaunchesErrors, ListAppLaunchesResponses, ListCapturesData, ListCapturesErrors, ListCapturesResponses, ListEpochsErrors, ListEpochsResponses, ListEvalAgentsErrors, ListEvalAgentsResponses, ListEvalCasesErrors, ListEvalCasesResponses, ListEvalEventsData, ListEvalEventsErrors, ListEvalEventsResponses, ListEvalRunsErrors, ListEvalRunsResponses, ListEvalVersionsErrors, ListEvalVersionsResponses, ListHostSessionsErrors, ListHostSessionsResponses, ListInvocationsData, ListInvocationsErrors, ListInvocationsResponses, ListMcpSessionsErrors, ListMcpSessionsResponses, ListServerData, ListServerErrors, ListServerResponses, ListSkillsData, ListSkillsErrors, ListSkillsResponses, OpenAppData, OpenAppErrors, OpenAppResponses, OpenMcpSessionData, OpenMcpSessionErrors, OpenMcpSessionResponses, OpenWebAppData, OpenWebAppErrors, OpenWebAppResponses, PostReceiptData, PostReceiptErrors, PostReceiptResponses, RebuildData, RebuildErrors, RebuildResponses, ReplayCaptureData, ReplayCaptureErrors, ReplayCaptureResponses, ReplayLogsData, ReplayLogsErrors, ReplayLogsResponses, ReplayMcpSessionData, ReplayMcpSessionErrors, ReplayMcpSessionResponses, ReplayTraceData, ReplayTraceErrors, ReplayTraceResponses, ResizeHostSessionData, ResizeHostSessionErrors, ResizeHostSessionResponses, RestartHostSessionData, RestartHostSessionErrors, RestartHostSessionResponses, RestartMcpSessionData, RestartMcpSessionErrors, RestartMcpSessionResponses, RetryEvalRunData, RetryEvalRunErrors, RetryEvalRunResponses, RunCheckErrors, RunCheckResponses, RunMcpOperationData, RunMcpOperationErrors, RunMcpOperationResponses, RunValidationErrors, RunValidationResponses, SaveFixtureData, SaveFixtureErrors, SaveFixtureResponses, SendAppMessageData, SendAppMessageErrors, SendAppMessageResponses, SetAppHostContextData, SetAppHostContextErrors, SetAppHostContextResponses, StartEvalRunData, StartEvalRunErrors, StartEvalRunResponses, StreamAppData, StreamAppErrors, StreamAppResponses, StreamEvalRunData, StreamEvalRunErrors, StreamEvalRunResponses, StreamHostSessionData, StreamHostSessionErrors, StreamHostSessionResponses, StreamInvocationData, StreamInvocationErrors, StreamInvocationResponses, StreamLogsData, StreamLogsErrors, StreamLogsResponses, StreamMcpSessionData, StreamMcpSessionErrors, StreamMcpSessionResponses, StreamProjectEventsData, StreamProjectEventsErrors, StreamProjectEventsResponses, StreamTraceData, StreamTraceErrors, StreamTraceResponses, TerminateHostSessionData, TerminateHostSessionErrors, TerminateHostSessionResponses, TryHandshakeData, TryHandshakeErrors, TryHandshakeResponses, WriteHostSessionData, WriteHostSessionErrors, WriteHostSessionResponses } from './types.ts';

export type RouteHandlers = {
    getSpec: RouteHandler<{
        Reply: GetSpecErrors & GetSpecResponses;
    }>;
    admitBrowser: RouteHandler<{
        Body: AdmitBrowserData['body'];
        Reply: AdmitBrowserErrors & AdmitBrowserResponses;
    }>;
    createHandoff: RouteHandler<{
        Reply: CreateHandoffErrors & CreateHandoffResponses;
    }>;
    getSession: RouteHandler<{
        Reply: GetSessionErrors & GetSessionResponses;
    }>;
    getStatus: RouteHandler<{
        Reply: GetStatusErrors & GetStatusResponses;
    }>;
    rebuild: RouteHandler<{
        Body: RebuildData['body'];
        Reply: RebuildErrors & RebuildResponses;
    }>;
    streamProjectEvents: RouteHandler<{
        Headers?: StreamProjectEventsData['headers'];
        Querystring?: StreamProjectEventsData['query'];
        Reply: StreamProjectEventsErrors & StreamProjectEventsResponses;
    }>;
    getApplication: RouteHandler<{
        Reply: GetApplicationErrors & GetApplicationResponses;
    }>;
    getManifest: RouteHandler<{
        Reply: GetManifestErrors & GetManifestResponses;
    }>;
    listInvocations: RouteHandler<{
        Querystring?: ListInvocationsData['query'];
        Reply: ListInvocationsErrors & ListInvocationsResponses;
    }>;
    createInvocation: RouteHandler<{
        Body: CreateInvocationData['body'];
        Reply: CreateInvocationErrors & CreateInvocationResponses;
    }>;
    getInvocation: RouteHandler<{
        Params: GetInvocationData['path'];
        Reply: GetInvocationErrors & GetInvocationResponses;
    }>;
    streamInvocation: RouteHandler<{
        Headers?: StreamInvocationData['headers'];
        Params: StreamInvocationData['path'];
        Querystring?: StreamInvocationData['query'];
        Reply: StreamInvocationErrors & StreamInvocationResponses;
    }>;
    cancelInvocation: RouteHandler<{
        Params: CancelInvocationData['path'];
        Reply: CancelInvocationErrors & CancelInvocationResponses;
    }>;
    saveFixture: RouteHandler<{
        Body: SaveFixtureData['body'];
        Reply: SaveFixtureErrors & SaveFixtureResponses;
    }>;
    replayTrace: RouteHandler<{
        Querystring?: ReplayTraceData['query'];
        Reply: ReplayTraceErrors & ReplayTraceResponses;
    }>;
    streamTrace: RouteHandler<{
        Querystring?: StreamTraceData['query'];
        Reply: StreamTraceErrors & StreamTraceResponses;
    }>;
    replayLogs: RouteHandler<{
        Querystring?: ReplayLogsData['query'];
        Reply: ReplayLogsErrors & ReplayLogsResponses;
    }>;
    streamLogs: RouteHandler<{
        Querystring?: StreamLogsData['query'];
        Reply: StreamLogsErrors & StreamLogsResponses;
    }>;
    listEpochs: RouteHandler<{
        Reply: ListEpochsErrors & ListEpochsResponses;
    }>;
    getEpoch: RouteHandler<{
        Params: GetEpochData['path'];
        Reply: GetEpochErrors & GetEpochResponses;
    }>;
    getEpochFile: RouteHandler<{
        Params: GetEpochFileData['path'];
        Querystring: GetEpochFileData['query'];
        Reply: GetEpochFileErrors & GetEpochFileResponses;
    }>;
    diffEpochs: RouteHandler<{
        Querystring: DiffEpochsData['query'];
        Reply: DiffEpochsErrors & DiffEpochsResponses;
    }>;
    listSkills: RouteHandler<{
        Querystring?: ListSkillsData['query'];
        Reply: ListSkillsErrors & ListSkillsResponses;
    }>;
    getSkill: RouteHandler<{
        Params: GetSkillData['path'];
        Querystring?: GetSkillData['query'];
        Reply: GetSkillErrors & GetSkillResponses;
    }>;
    getDocument: RouteHandler<{
        Querystring: GetDocumentData['query'];
        Reply: GetDocumentErrors & GetDocumentResponses;
    }>;
    getLeafSource: RouteHandler<{
        Querystring: GetLeafSourceData['query'];
        Reply: GetLeafSourceErrors & GetLeafSourceResponses;
    }>;
    listHostSessions: RouteHandler<{
        Reply: ListHostSessionsErrors & ListHostSessionsResponses;
    }>;
    launchHostSession: RouteHandler<{
        Body: LaunchHostSessionData['body'];
        Reply: LaunchHostSessionErrors & LaunchHostSessionResponses;
    }>;
    deleteHostSession: RouteHandler<{
        Params: DeleteHostSessionData['path'];
        Reply: DeleteHostSessionErrors & DeleteHostSessionResponses;
    }>;
    getHostSession: RouteHandler<{
        Params: GetHostSessionData['path'];
        Reply: GetHostSessionErrors & GetHostSessionResponses;
    }>;
    writeHostSession: RouteHandler<{
        Body: WriteHostSessionData['body'];
        Params: WriteHostSessionData['path'];
        Reply: WriteHostSessionErrors & WriteHostSessionResponses;
    }>;
    resizeHostSession: RouteHandler<{
        Body: ResizeHostSessionData['body'];
        Params: ResizeHostSessionData['path'];
        Reply: ResizeHostSessionErrors & ResizeHostSessionResponses;
    }>;
    terminateHostSession: RouteHandler<{
        Body: TerminateHostSessionData['body'];
        Params: TerminateHostSessionData['path'];
        Reply: TerminateHostSessionErrors & TerminateHostSessionResponses;
    }>;
    restartHostSession: RouteHandler<{
        Body: RestartHostSessionData['body'];
        Params: RestartHostSessionData['path'];
        Reply: RestartHostSessionErrors & RestartHostSessionResponses;
    }>;
    streamHostSession: RouteHandler<{
        Params: StreamHostSessionData['path'];
        Reply: StreamHostSessionErrors & StreamHostSessionResponses;
    }>;
    postReceipt: RouteHandler<{
        Body: PostReceiptData['body'];
        Reply: PostReceiptErrors & PostReceiptResponses;
    }>;
    discoverHosts: RouteHandler<{
        Reply: DiscoverHostsErrors & DiscoverHostsResponses;
    }>;
    tryHandshake: RouteHandler<{
        Params: TryHandshakeData['path'];
        Reply: TryHandshakeErrors & TryHandshakeResponses;
    }>;
    getAdoption: RouteHandler<{
        Reply: GetAdoptionErrors & GetAdoptionResponses;
    }>;
    getServerListing: RouteHandler<{
        Params: GetServerListingData['path'];
        Reply: GetServerListingErrors & GetServerListingResponses;
    }>;
    listServer: RouteHandler<{
        Params: ListServerData['path'];
        Reply: ListServerErrors & ListServerResponses;
    }>;
    listMcpSessions: RouteHandler<{
        Reply: ListMcpSessionsErrors & ListMcpSessionsResponses;
    }>;
    openMcpSession: RouteHandler<{
        Body: OpenMcpSessionData['body'];
        Reply: OpenMcpSessionErrors & OpenMcpSessionResponses;
    }>;
    closeMcpSession: RouteHandler<{
        Params: CloseMcpSessionData['path'];
        Reply: CloseMcpSessionErrors & CloseMcpSessionResponses;
    }>;
    getMcpSession: RouteHandler<{
        Params: GetMcpSessionData['path'];
        Reply: GetMcpSessionErrors & GetMcpSessionResponses;
    }>;
    getMcpConnection: RouteHandler<{
        Params: GetMcpConnectionData['path'];
        Reply: GetMcpConnectionErrors & GetMcpConnectionResponses;
    }>;
    getMcpCatalog: RouteHandler<{
        Params: GetMcpCatalogData['path'];
        Reply: GetMcpCatalogErrors & GetMcpCatalogResponses;
    }>;
    getMcpConfig: RouteHandler<{
        Params: GetMcpConfigData['path'];
        Reply: GetMcpConfigErrors & GetMcpConfigResponses;
    }>;
    replayMcpSession: RouteHandler<{
        Params: ReplayMcpSessionData['path'];
        Querystring?: ReplayMcpSessionData['query'];
        Reply: ReplayMcpSessionErrors & ReplayMcpSessionResponses;
    }>;
    streamMcpSession: RouteHandler<{
        Params: StreamMcpSessionData['path'];
        Querystring?: StreamMcpSessionData['query'];
        Reply: StreamMcpSessionErrors & StreamMcpSessionResponses;
    }>;
    restartMcpSession: RouteHandler<{
        Body: RestartMcpSessionData['body'];
        Params: RestartMcpSessionData['path'];
        Reply: RestartMcpSessionErrors & RestartMcpSessionResponses;
    }>;
    cancelMcpOperation: RouteHandler<{
        Body: CancelMcpOperationData['body'];
        Params: CancelMcpOperationData['path'];
        Reply: CancelMcpOperationErrors & CancelMcpOperationResponses;
    }>;
    runMcpOperation: RouteHandler<{
        Body: RunMcpOperationData['body'];
        Params: RunMcpOperationData['path'];
        Reply: RunMcpOperationErrors & RunMcpOperationResponses;
    }>;
    answerMcpQuestion: RouteHandler<{
        Body: AnswerMcpQuestionData['body'];
        Params: AnswerMcpQuestionData['path'];
        Reply: AnswerMcpQuestionErrors & AnswerMcpQuestionResponses;
    }>;
    getInspectorStatus: RouteHandler<{
        Reply: GetInspectorStatusErrors & GetInspectorStatusResponses;
    }>;
    launchInspector: RouteHandler<{
        Body: LaunchInspectorData['body'];
        Reply: LaunchInspectorErrors & LaunchInspectorResponses;
    }>;
    runValidation: RouteHandler<{
        Reply: RunValidationErrors & RunValidationResponses;
    }>;
    runCheck: RouteHandler<{
        Reply: RunCheckErrors & RunCheckResponses;
    }>;
    listCaptures: RouteHandler<{
        Querystring?: ListCapturesData['query'];
        Reply: ListCapturesErrors & ListCapturesResponses;
    }>;
    getCapture: RouteHandler<{
        Params: GetCaptureData['path'];
        Reply: GetCaptureErrors & GetCaptureResponses;
    }>;
    replayCapture: RouteHandler<{
        Body: ReplayCaptureData['body'];
        Params: ReplayCaptureData['path'];
        Reply: ReplayCaptureErrors & ReplayCaptureResponses;
    }>;
    listEvalCases: RouteHandler<{
        Reply: ListEvalCasesErrors & ListEvalCasesResponses;
    }>;
    listEvalAgents: RouteHandler<{
        Reply: ListEvalAgentsErrors & ListEvalAgentsResponses;
    }>;
    listEvalVersions: RouteHandler<{
        Reply: ListEvalVersionsErrors & ListEvalVersionsResponses;
    }>;
    getEvalResults: RouteHandler<{
        Querystring?: GetEvalResultsData['query'];
        Reply: GetEvalResultsErrors & GetEvalResultsResponses;
    }>;
    listEvalRuns: RouteHandler<{
        Reply: ListEvalRunsErrors & ListEvalRunsResponses;
    }>;
    startEvalRun: RouteHandler<{
        Body: StartEvalRunData['body'];
        Reply: StartEvalRunErrors & StartEvalRunResponses;
    }>;
    getEvalRun: RouteHandler<{
        Params: GetEvalRunData['path'];
        Reply: GetEvalRunErrors & GetEvalRunResponses;
    }>;
    gradeEvalRun: RouteHandler<{
        Body: GradeEvalRunData['body'];
        Params: GradeEvalRunData['path'];
        Reply: GradeEvalRunErrors & GradeEvalRunResponses;
    }>;
    cancelEvalRun: RouteHandler<{
        Params: CancelEvalRunData['path'];
        Reply: CancelEvalRunErrors & CancelEvalRunResponses;
    }>;
    retryEvalRun: RouteHandler<{
        Params: RetryEvalRunData['path'];
        Reply: RetryEvalRunErrors & RetryEvalRunResponses;
    }>;
    listEvalEvents: RouteHandler<{
        Params: ListEvalEventsData['path'];
        Querystring?: ListEvalEventsData['query'];
        Reply: ListEvalEventsErrors & ListEvalEventsResponses;
    }>;
    streamEvalRun: RouteHandler<{
        Params: StreamEvalRunData['path'];
        Querystring?: StreamEvalRunData['query'];
        Reply: StreamEvalRunErrors & StreamEvalRunResponses;
    }>;
    getEvalJob: RouteHandler<{
        Params: GetEvalJobData['path'];
        Reply: GetEvalJobErrors & GetEvalJobResponses;
    }>;
    getEvalArtifact: RouteHandler<{
        Params: GetEvalArtifactData['path'];
        Reply: GetEvalArtifactErrors & GetEvalArtifactResponses;
    }>;
    compareEvalRuns: RouteHandler<{
        Querystring: CompareEvalRunsData['query'];
        Reply: CompareEvalRunsErrors & CompareEvalRunsResponses;
    }>;
    listAppLaunches: RouteHandler<{
        Params: ListAppLaunchesData['path'];
        Reply: ListAppLaunchesErrors & ListAppLaunchesResponses;
    }>;
    openApp: RouteHandler<{
        Body: OpenAppData['body'];
        Params: OpenAppData['path'];
        Reply: OpenAppErrors & OpenAppResponses;
    }>;
    openWebApp: RouteHandler<{
        Body: OpenWebAppData['body'];
        Params: OpenWebAppData['path'];
        Reply: OpenWebAppErrors & OpenWebAppResponses;
    }>;
    streamApp: RouteHandler<{
        Params: StreamAppData['path'];
        Querystring?: StreamAppData['query'];
        Reply: StreamAppErrors & StreamAppResponses;
    }>;
    sendAppMessage: RouteHandler<{
        Body: SendAppMessageData['body'];
        Params: SendAppMessageData['path'];
        Reply: SendAppMessageErrors & SendAppMessageResponses;
    }>;
    setAppHostContext: RouteHandler<{
        Body: SetAppHostContextData['body'];
        Params: SetAppHostContextData['path'];
        Reply: SetAppHostContextErrors & SetAppHostContextResponses;
    }>;
    listAppChallenges: RouteHandler<{
        Params: ListAppChallengesData['path'];
        Reply: ListAppChallengesErrors & ListAppChallengesResponses;
    }>;
    decideAppChallenge: RouteHandler<{
        Body: DecideAppChallengeData['body'];
        Params: DecideAppChallengeData['path'];
        Reply: DecideAppChallengeErrors & DecideAppChallengeResponses;
    }>;
    cancelAppCall: RouteHandler<{
        Params: CancelAppCallData['path'];
        Reply: CancelAppCallErrors & CancelAppCallResponses;
    }>;
    closeApp: RouteHandler<{
        Params: CloseAppData['path'];
        Reply: CloseAppErrors & CloseAppResponses;
    }>;
    deleteApp: RouteHandler<{
        Params: DeleteAppData['path'];
        Reply: DeleteAppErrors & DeleteAppResponses;
    }>;
};
