#pragma once

// Each hooked function of OpenGL, GLX and EGL: how it is measured, its name, and its number of parameters.
// A driver that compiles on other threads makes the game wait in glGetShaderiv and glGetProgramiv, and one
// that has no free buffer makes it wait in glClear.
#define STEPSCOPE_GL_FUNCTIONS(X)                                                                            \
    X(Present, glXSwapBuffers, 2)                                                                            \
    X(Present, glXSwapBuffersMscOML, 5)                                                                      \
    X(Present, eglSwapBuffers, 2)                                                                            \
    X(Present, eglSwapBuffersWithDamageEXT, 4)                                                               \
    X(Present, eglSwapBuffersWithDamageKHR, 4)                                                               \
    X(Lookup, glXGetProcAddress, 1)                                                                          \
    X(Lookup, glXGetProcAddressARB, 1)                                                                       \
    X(Lookup, eglGetProcAddress, 1)                                                                          \
    X(Shader, glCompileShader, 1)                                                                            \
    X(Shader, glCompileShaderARB, 1)                                                                         \
    X(Shader, glLinkProgram, 1)                                                                              \
    X(Shader, glLinkProgramARB, 1)                                                                           \
    X(Shader, glProgramBinary, 4)                                                                            \
    X(Shader, glShaderBinary, 5)                                                                             \
    X(Shader, glSpecializeShader, 5)                                                                         \
    X(Shader, glCreateShaderProgramv, 3)                                                                     \
    X(Shader, glProgramStringARB, 4)                                                                         \
    X(Shader, glGetShaderiv, 3)                                                                              \
    X(Shader, glGetProgramiv, 3)                                                                             \
    X(Upload, glTexImage2D, 9)                                                                               \
    X(Upload, glTexImage3D, 10)                                                                              \
    X(Upload, glTexSubImage2D, 9)                                                                            \
    X(Upload, glTexSubImage3D, 11)                                                                           \
    X(Upload, glTexStorage2D, 5)                                                                             \
    X(Upload, glTexStorage3D, 6)                                                                             \
    X(Upload, glTextureStorage2D, 5)                                                                         \
    X(Upload, glTextureSubImage2D, 9)                                                                        \
    X(Upload, glTextureSubImage3D, 11)                                                                       \
    X(Upload, glCompressedTexImage2D, 8)                                                                     \
    X(Upload, glCompressedTexImage3D, 9)                                                                     \
    X(Upload, glCompressedTexSubImage2D, 9)                                                                  \
    X(Upload, glCompressedTexSubImage3D, 11)                                                                 \
    X(Upload, glCompressedTextureSubImage2D, 9)                                                              \
    X(Upload, glGenerateMipmap, 1)                                                                           \
    X(Upload, glGenerateTextureMipmap, 1)                                                                    \
    X(Upload, glBufferData, 4)                                                                               \
    X(Upload, glBufferDataARB, 4)                                                                            \
    X(Upload, glBufferSubData, 4)                                                                            \
    X(Upload, glBufferStorage, 4)                                                                            \
    X(Upload, glNamedBufferData, 4)                                                                          \
    X(Upload, glNamedBufferSubData, 4)                                                                       \
    X(Upload, glNamedBufferStorage, 4)                                                                       \
    X(Draw, glDrawArrays, 3)                                                                                 \
    X(Draw, glDrawArraysIndirect, 2)                                                                         \
    X(Draw, glDrawArraysInstanced, 4)                                                                        \
    X(Draw, glDrawArraysInstancedBaseInstance, 5)                                                            \
    X(Draw, glDrawElements, 4)                                                                               \
    X(Draw, glDrawElementsBaseVertex, 5)                                                                     \
    X(Draw, glDrawElementsIndirect, 3)                                                                       \
    X(Draw, glDrawElementsInstanced, 5)                                                                      \
    X(Draw, glDrawElementsInstancedBaseVertex, 6)                                                            \
    X(Draw, glDrawElementsInstancedBaseVertexBaseInstance, 7)                                                \
    X(Draw, glDrawRangeElements, 6)                                                                          \
    X(Draw, glDrawRangeElementsBaseVertex, 7)                                                                \
    X(Draw, glMultiDrawArrays, 4)                                                                            \
    X(Draw, glMultiDrawArraysIndirect, 4)                                                                    \
    X(Draw, glMultiDrawElements, 5)                                                                          \
    X(Draw, glMultiDrawElementsBaseVertex, 6)                                                                \
    X(Draw, glMultiDrawElementsIndirect, 5)                                                                  \
    X(Draw, glDispatchCompute, 3)                                                                            \
    X(Draw, glCallList, 1)                                                                                   \
    X(Draw, glCallLists, 3)                                                                                  \
    X(Draw, glEnd, 0)                                                                                        \
    X(Wait, glClear, 1)                                                                                      \
    X(Wait, glFinish, 0)                                                                                     \
    X(Wait, glClientWaitSync, 3)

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
