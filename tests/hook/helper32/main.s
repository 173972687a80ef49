# A 32-bit program that runs its arguments and waits for them, as Steam's helper does. With none, it sleeps.
    .globl _start
_start:
    mov (%esp), %esi
    cmp $1, %esi
    je sleep
    mov $2, %eax                 # fork
    int $0x80
    test %eax, %eax
    jnz wait
    mov $11, %eax                # execve
    mov 8(%esp), %ebx
    lea 8(%esp), %ecx
    lea 8(%esp,%esi,4), %edx
    int $0x80
wait:
    mov %eax, %ebx
    mov $7, %eax                 # waitpid
    xor %ecx, %ecx
    xor %edx, %edx
    int $0x80
    jmp end
sleep:
    mov $29, %eax                # pause
    int $0x80
end:
    mov $1, %eax                 # exit
    xor %ebx, %ebx
    int $0x80
