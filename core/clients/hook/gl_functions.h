#pragma once

// Each hooked function of OpenGL, GLX, EGL and Wayland: its way in gl_ways.h, its name, and its number of
// parameters. A driver that compiles on other threads makes the game wait in glGetShaderiv and
// glGetProgramiv, and one that has no free buffer makes it wait in glClear.
// clang-format off
#define STEPSCOPE_GL_FUNCTIONS(X) \
    X(Present, glXSwapBuffers, 2) X(Present, glXSwapBuffersMscOML, 5) X(Present, eglSwapBuffers, 2) \
    X(Present, eglSwapBuffersWithDamageEXT, 4) X(Present, eglSwapBuffersWithDamageKHR, 4) \
    X(Lookup, glXGetProcAddress, 1) X(Lookup, glXGetProcAddressARB, 1) X(Lookup, eglGetProcAddress, 1) \
    X(GlxCreate, glXCreateContext, 4) X(GlxCreate, glXCreateNewContext, 5) \
    X(GlxCreate, glXCreateContextAttribsARB, 5) X(GlxCreate, glXCreateContextWithConfigSGIX, 5) \
    X(EglCreate, eglCreateContext, 4) \
    X(Current, glXMakeCurrent, 3) X(Current, glXMakeContextCurrent, 4) \
    X(Current, glXMakeCurrentReadSGI, 4) X(Current, eglMakeCurrent, 4) \
    X(EglDisplay, eglGetDisplay, 1) X(EglDisplay, eglGetPlatformDisplay, 3) \
    X(EglDisplay, eglGetPlatformDisplayEXT, 3) \
    X(EglSurface, eglCreateWindowSurface, 4) X(EglSurface, eglCreatePlatformWindowSurface, 4) \
    X(EglSurface, eglCreatePlatformWindowSurfaceEXT, 4) \
    X(EglWindow, wl_egl_window_create, 3) \
    X(BeginRead, wl_display_prepare_read_queue, 2) \
    X(EndRead, wl_display_read_events, 1) X(EndRead, wl_display_cancel_read, 1) \
    X(Shader, glCompileShader, 1) X(Shader, glCompileShaderARB, 1) \
    X(Shader, glCompileShaderIncludeARB, 4) X(Shader, glShaderBinary, 5) X(Shader, glSpecializeShader, 5) \
    X(Shader, glSpecializeShaderARB, 5) X(Shader, glCreateShaderProgramv, 3) \
    X(Shader, glProgramStringARB, 4) \
    X(Link, glLinkProgram, 1) X(Link, glLinkProgramARB, 1) X(Link, glProgramBinary, 4) \
    X(Progress, glGetShaderiv, 3) X(Progress, glGetProgramiv, 3) X(Progress, glGetObjectParameterivARB, 3) \
    X(Progress, glGetProgramBinary, 5) \
    X(Use, glUseProgram, 1) X(Use, glUseProgramObjectARB, 1) \
    X(Upload, glTexImage2D, 9) X(Upload, glTexImage3D, 10) X(Upload, glTexSubImage2D, 9) \
    X(Upload, glTexSubImage3D, 11) X(Upload, glTexStorage2D, 5) X(Upload, glTexStorage3D, 6) \
    X(Upload, glTextureStorage2D, 5) X(Upload, glTextureSubImage2D, 9) X(Upload, glTextureSubImage3D, 11) \
    X(Upload, glCompressedTexImage2D, 8) X(Upload, glCompressedTexImage3D, 9) \
    X(Upload, glCompressedTexSubImage2D, 9) X(Upload, glCompressedTexSubImage3D, 11) \
    X(Upload, glCompressedTextureSubImage2D, 9) X(Upload, glGenerateMipmap, 1) \
    X(Upload, glGenerateTextureMipmap, 1) X(Upload, glBufferData, 4) X(Upload, glBufferDataARB, 4) \
    X(Upload, glBufferSubData, 4) X(Upload, glBufferStorage, 4) X(Upload, glNamedBufferData, 4) \
    X(Upload, glNamedBufferSubData, 4) X(Upload, glNamedBufferStorage, 4) \
    X(Arrays, glDrawArrays, 3) \
    X(ArraysInstanced, glDrawArraysInstanced, 4) X(ArraysInstanced, glDrawArraysInstancedARB, 4) \
    X(ArraysInstanced, glDrawArraysInstancedBaseInstance, 5) \
    X(Elements, glDrawElements, 4) X(Elements, glDrawElementsBaseVertex, 5) \
    X(ElementsInstanced, glDrawElementsInstanced, 5) X(ElementsInstanced, glDrawElementsInstancedARB, 5) \
    X(ElementsInstanced, glDrawElementsInstancedBaseInstance, 6) \
    X(ElementsInstanced, glDrawElementsInstancedBaseVertex, 6) \
    X(ElementsInstanced, glDrawElementsInstancedBaseVertexBaseInstance, 7) \
    X(Range, glDrawRangeElements, 6) X(Range, glDrawRangeElementsBaseVertex, 7) \
    X(Draw, glDrawArraysIndirect, 2) X(Draw, glDrawElementsIndirect, 3) \
    X(Draw, glDrawTransformFeedback, 2) X(Draw, glMultiDrawArrays, 4) \
    X(Draw, glMultiDrawArraysIndirect, 4) X(Draw, glMultiDrawArraysIndirectCount, 5) \
    X(Draw, glMultiDrawElements, 5) X(Draw, glMultiDrawElementsBaseVertex, 6) \
    X(Draw, glMultiDrawElementsIndirect, 5) X(Draw, glMultiDrawElementsIndirectCount, 6) \
    X(Draw, glDispatchCompute, 3) X(Draw, glDispatchComputeIndirect, 1) X(Draw, glCallList, 1) \
    X(Draw, glCallLists, 3) \
    X(Begin, glBegin, 1) \
    X(End, glEnd, 0) \
    X(NewList, glNewList, 2) \
    X(EndList, glEndList, 0) \
    X(Target, glBindFramebuffer, 2) X(Target, glBindFramebufferEXT, 2) \
    X(Bind, glBindBuffer, 2) X(Bind, glBindBufferARB, 2) \
    X(Clear, glClear, 1) X(Clear, glClearBufferfv, 3) X(Clear, glClearBufferfi, 4) \
    X(Clear, glClearNamedFramebufferfv, 4) X(Blit, glBlitFramebuffer, 10) \
    X(Blit, glBlitFramebufferEXT, 10) X(Blit, glBlitNamedFramebuffer, 12) \
    X(Flush, glFlush, 0) \
    X(Finish, glFinish, 0) X(Finish, glXWaitGL, 0) X(Finish, eglWaitGL, 0) X(Finish, eglWaitClient, 0) \
    X(Read, glReadPixels, 7) X(Read, glReadnPixels, 8) X(Read, glReadnPixelsARB, 8) \
    X(Read, glGetTexImage, 5) X(Read, glGetnTexImage, 6) X(Read, glGetTextureImage, 6) \
    X(Read, glGetTextureSubImage, 12) X(Read, glGetCompressedTexImage, 3) \
    X(Read, glGetCompressedTextureImage, 4) X(Read, glGetBufferSubData, 4) \
    X(Read, glGetBufferSubDataARB, 4) X(Read, glGetNamedBufferSubData, 4) \
    X(Fence, glClientWaitSync, 3) X(Fence, glFinishFenceNV, 1) X(Fence, eglClientWaitSync, 4) \
    X(Fence, eglClientWaitSyncKHR, 4) X(Fence, glGetQueryObjectiv, 3) X(Fence, glGetQueryObjectivARB, 3) \
    X(Fence, glGetQueryObjectivEXT, 3) X(Fence, glGetQueryObjectuiv, 3) \
    X(Fence, glGetQueryObjectuivARB, 3) X(Fence, glGetQueryObjectuivEXT, 3) \
    X(Fence, glGetQueryObjecti64v, 3) X(Fence, glGetQueryObjecti64vEXT, 3) \
    X(Fence, glGetQueryObjectui64v, 3) X(Fence, glGetQueryObjectui64vEXT, 3) \
    X(Map, glMapBuffer, 2) X(Map, glMapBufferARB, 2) X(Map, glMapBufferOES, 2) \
    X(Map, glMapBufferRange, 4) X(Map, glMapBufferRangeEXT, 4) X(Map, glMapNamedBuffer, 2) \
    X(Map, glMapNamedBufferEXT, 2) X(Map, glMapNamedBufferRange, 4) X(Map, glMapNamedBufferRangeEXT, 4) \
    X(Wait, glXWaitVideoSyncSGI, 3) X(Wait, glXWaitForMscOML, 8) X(Wait, glXWaitForSbcOML, 6) \
    X(Wait, glXDelayBeforeSwapNV, 3) X(Wait, glGetSynciv, 5) X(Wait, glTestFenceNV, 1) \
    X(Wait, eglGetSyncAttrib, 4) X(Wait, eglGetSyncAttribKHR, 4)
// clang-format on

// M(F, 0), M(F, 1) and so on, for that many parameters.
#define STEPSCOPE_EACH_0(M, F)
#define STEPSCOPE_EACH_1(M, F) M(F, 0)
#define STEPSCOPE_EACH_2(M, F) STEPSCOPE_EACH_1(M, F), M(F, 1)
#define STEPSCOPE_EACH_3(M, F) STEPSCOPE_EACH_2(M, F), M(F, 2)
#define STEPSCOPE_EACH_4(M, F) STEPSCOPE_EACH_3(M, F), M(F, 3)
#define STEPSCOPE_EACH_5(M, F) STEPSCOPE_EACH_4(M, F), M(F, 4)
#define STEPSCOPE_EACH_6(M, F) STEPSCOPE_EACH_5(M, F), M(F, 5)
#define STEPSCOPE_EACH_7(M, F) STEPSCOPE_EACH_6(M, F), M(F, 6)
#define STEPSCOPE_EACH_8(M, F) STEPSCOPE_EACH_7(M, F), M(F, 7)
#define STEPSCOPE_EACH_9(M, F) STEPSCOPE_EACH_8(M, F), M(F, 8)
#define STEPSCOPE_EACH_10(M, F) STEPSCOPE_EACH_9(M, F), M(F, 9)
#define STEPSCOPE_EACH_11(M, F) STEPSCOPE_EACH_10(M, F), M(F, 10)
#define STEPSCOPE_EACH_12(M, F) STEPSCOPE_EACH_11(M, F), M(F, 11)
